"""How time and memory grow, and how soon a limit is met."""

import itertools
import random
from pathlib import Path
from shlex import split

from parts.common import WORDS, disk, generate, refusal, spell, write_board_pairs
from timing import agree, median, once, row


def growth() -> None:
    for last in 10_000, 100_000, 1_000_000:
        ours = once(generate(f"multiples --n 1..{last}"), fresh="new.db")
        row(f"`multiples --n 1..{last}` ({disk()})", ours, target="150 MB on disk" if last == 1_000_000 else "")
    once(["stepbase-gen", "--quiet"])
    write_board_pairs(1_000_000)
    for copies in 1, 10:
        script = f"cat {'pairs.csv ' * copies} | stepbase board --input - --format csv >/dev/null"
        row(f"{copies},000,000 board pairs from a pipe", once(["sh", "-c", script]), target="flat memory")
    syllables = ["".join(letters) for letters in itertools.product("бвгдзклмнпрст", "аеиоуя")]
    for count in 100_000, 1_000_000:
        words = ["".join(random.choices(syllables, k=random.randint(3, 6))) for _ in range(count)]
        Path("list.txt").write_text("\n".join(words))
        row(f"`words`, {count:,} made-up Cyrillic words", once(generate("words list.txt"), fresh="new.db"))
        row("one ladder on that dictionary", median(["stepbase", "ladder", words[0], words[0], "--db", "new.db"], 3))


def limits() -> None:
    insane = f"--words {WORDS}-insane --quiet"
    for name, options in (("", "board --set 4x5-10 --steps 30"), ("", "board --set 4x5-10 --steps 1..99 --number 30"),
                          (", wamerican-insane", "ladder --steps 1..99 --number 10")):
        ours = once(split(f"stepbase sample {options} --seed 1 --live {insane if name else ''}"))
        row(f"`sample {options}`{name}, no table", ours, target="20 s")

    def across(cells: str, width: int) -> str:
        return f"{spell(cells, width)} {spell(cells[::-1], width)}"

    row("`--count`, two pieces across 32x32", once(split(f"stepbase board {across('11' + '0' * 1022, 32)} --count")), target="10 s")
    for name, cells in ("two pieces", "11" + "0" * 4094), ("2,048 pieces", "1" * 2048 + "0" * 2048):
        row(f"`--count`, {name} across 64x64: the refusal", refusal(f"stepbase board {across(cells, 64)} --count"), target="10 s")

    # One corridor winds through every second row, and 120 pieces go from end to end.
    corridor = [64 * line + column for line in range(64)
                for column in (range(64), [63], range(63, -1, -1), [0])[line % 4]]
    ends = [spell("".join("#" if cell not in free else "01"[cell in pieces] for cell in range(4096)), 64)
            for free in [set(corridor)] for pieces in (corridor[:120], corridor[-120:])]
    ours = once(["sh", "-c", f"stepbase board '{ends[0]}' '{ends[1]}' --path | wc -l"])
    agree(int(ours.output), 66 * (120 * (len(corridor) - 120) + 1), "the maze's lines")
    row("`--path` of 235,200 steps on a 64x64 maze", ours, target="flat memory")

    Path("list.txt").write_text("\n".join("".join(random.choices("abcdefghijklm", k=8)) for _ in range(3_000_000)))
    row("`words --memory 50M`, 3,000,000 words: the refusal", refusal(" ".join(generate("words list.txt --memory 50M"))), target="52 MB")
