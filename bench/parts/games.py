"""Choosing and packing puzzles, and the hints of a pack."""

from pathlib import Path
from shlex import split

from parts.common import ROOT, WORDS, generate
from timing import Run, median, once, row


def making() -> None:
    familiar = WORDS + "-small"
    Path("ends.txt").write_text("\n".join(word for word in Path(familiar).read_text().split() if not word.endswith(("s", "ed"))))
    heart = "#00#00#/0110110/0111110/0011100/#00100#/##000##"
    year = f"--length 4 --steps 4..10 --detour 1..9 --solutions 1..12 --ends ends.txt --no-repeats --number 365 --familiar {familiar}"
    for name, kind, choice, lists, target in (("a year of ladders", "ladder", year, f"--familiar {familiar}", "1.5 MB on disk"),
                                              ("forty hearts", "board", f"--target '{heart}' --steps 3..22 --number 40 --no-mirrors", "", "")):
        ours = median(split(f"stepbase sample {kind} {choice} --seed 1 --format csv --quiet"), 3)
        Path("rows.csv").write_text(ours.output)
        row(f"`sample`: {name}", ours)
        ours = median(split(f"stepbase pack {kind} --input rows.csv {lists} --output pack.json --quiet"), 3)
        row(f"`pack` of them as JSON ({Path('pack.json').stat().st_size / 1e6:.2f} MB on disk)", ours, target=target)


def hints() -> None:
    module = ROOT / "build" / "share" / "stepbase" / "stepbase.mjs"
    for goal, ranges in ("1234/5678/9AB0", ("10..40", "41..53")), ("1122/1122/3300/3300", ("5..48",)):
        once(generate(f"goal {goal}"), fresh="new.db")
        for steps in ranges:
            levels = once(split(f"stepbase sample board --target {goal} --steps {steps} --number 60 --seed 1 --format csv --db new.db --quiet"))
            once(split("stepbase pack board --input - --output pack.json --db new.db --quiet"), levels.output)
            for tables in "prepared", "cold":
                share, seconds = map(float, once(["node", str(ROOT / "bench" / "hints.mjs"), module.as_uri(), "pack.json", tables]).output.split())
                row(f"a hint on `{goal}`, levels of {steps} steps{', cold' * (tables == 'cold')}: {share:.0%} exact in 1 s", Run(seconds, 0, ""),
                    target="95%" if tables == "prepared" else "")
