"""Boards with several kinds of piece, and blocks."""

import csv
import random
import sqlite3
import statistics
import subprocess
import sys
from pathlib import Path
from shlex import split

from parts.common import CASES, ROOT, disk, generate, outside_rows, select, spell
from timing import Run, agree, median, medians, once, row, self_timed

LARGE_LAYOUT = "BB0C0DD/00EC0F0/G0E00F0/GAA0H0I/0JJ0H0I/K00LL00/K0MM00#"


def goal_histogram() -> list[str]:
    return [str(cells[0]) for cells in select("SELECT boards FROM goal_histogram ORDER BY steps")]


def goal_unit() -> float:
    return statistics.median(self_timed(["baselines", "goal", "12345/67890"])[1] for _ in range(5))


def goals() -> None:
    seconds_per_board = goal_unit() / 1_814_400
    once(generate("goal 12345/67890"), fresh="new.db")
    agree(goal_histogram(), self_timed(["baselines", "goal", "12345/67890"])[0], "12345/67890")
    outside = outside_rows("goal_histograms.csv")
    tiles = "1234/5678/9AB0"
    for goal, moves, boards, target in (("1111/2222/3333/0000", "knight", 63_063_000, ""),
                                        ("11111/21111/22011/22221/22222", "knight", 67_603_900, ""),
                                        (tiles, "slide", 239_500_800, "40x, 260 MB on disk, 800 MB")):
        options = f"goal {goal}" + ("" if moves == "slide" else f" --moves {moves}")
        ours = median(generate(options), 3, "new.db")
        agree(select("SELECT boards FROM goals"), [(boards,)], goal)
        if due := [cells["boards"] for cells in outside if cells["goal"] == goal]:
            agree(goal_histogram(), due, goal)
        row(f"`{options}` ({disk()})", ours, "a queue and a hash map, scaled from `12345/67890`", seconds_per_board * boards, target)
    small = median(generate("goal 123/450 --force"), 9)
    row("adding `goal 123/450` to that file", small, "generating the file", ours.seconds, "20x")
    row("`verify` of that table", once(split("stepbase-gen verify --db new.db")), "generating it", ours.seconds, "0.2x")
    row("`copy` of that table", once(split("stepbase-gen copy new.db --db copy.db"), fresh="copy.db"), "generating it", ours.seconds)
    ours, shell = medians([split(f"stepbase board 0321/8765/4BA9 {tiles} --path --db new.db"),
                           ["sqlite3", "new.db", "select 1"]], 300)
    row(f"a solution of {ours.output.split()[0]} moves from it, with `--path`", ours, "`sqlite3 FILE 'select 1'`", shell.seconds, "0.33x")
    row("`--hints` from its goal to that board", median(split(f"stepbase board {tiles} 0321/8765/4BA9 --hints --db new.db"), 9))

    eight = "123/456/780"
    row("the hardest 8-puzzle, live", median(split(f"stepbase board 867/254/301 {eight} --live"), 21), target="50 ms")
    row("the hardest 3x4 puzzle, live", median(split(f"stepbase board 0321/8765/4BA9 {tiles} --live"), 9))
    once(generate(f"goal {eight}"), fresh="new.db")
    steps = dict(sqlite3.connect("new.db").execute("SELECT board, steps FROM goal_distances"))
    sources = [spell("".join(random.sample("012345678", 9)), 3) for _ in range(1_000_000)]
    Path("pairs.csv").write_text("".join(f"{source},{eight}\n" for source in sources))
    ours = median(split("stepbase board --input pairs.csv --db new.db"), 5)
    agree(ours.output.split(), [str(steps.get(source, "Impossible")) for source in sources], "8-puzzles")
    row("1,000,000 8-puzzle rows through `--input`", ours, target="2 s")


def patterns() -> None:
    unit = goal_unit()

    def in_units(work: str, ours: Run, units: float = 0, also: str = "") -> None:
        row(work, ours, "a queue and a hash map on `12345/67890`", unit, f"{1 / units:.2g}x{also}" if units else "")

    options = "patterns 1234/5678/9ABC/DEF0"
    ours = median(generate(options), 3, "new.db")
    in_units(f"`{options}` ({disk()})", ours, 5, ", 220 MB on disk, 800 MB")
    in_units("`verify` of that table", once(split("stepbase-gen verify --db new.db")))
    goal = "0123/4567/89AB/CDEF"
    if korf := outside_rows("fifteen.csv"):
        Path("korf.csv").write_text("".join(f"{cells['tiles']},{goal}\n" for cells in korf))
        for name, source, units in ("with that table", "--db new.db", 0.3), ("with no table", "--live", 3):
            ours = median(split(f"stepbase board --input korf.csv {source}"), 7)
            agree(ours.output.split(), [cells["steps"] for cells in korf], "Korf's boards")
            in_units(f"Korf's 100 boards of the 15-puzzle, {name}", ours, units)
        each = [median(["stepbase", "board", cells["tiles"], goal, "--db", "new.db"], 3) for cells in korf]
        in_units("the median one of them, with the table", sorted(each, key=lambda run: run.seconds)[50], 0.03)
    for name, source, units in ("with the table", "--db new.db", 1), ("with no table", "--live", 0):
        ours = median(split(f"stepbase board FEDC/AB89/2651/3740 {goal} {source}"), 3)
        agree(ours.output, "80\n", "the board of 80 steps")
        in_units(f"a board of 80 steps, {name}", ours, units)

    goal = "12345/6789A/BCDEF/GHIJK/LMNO0"
    ours = once(generate(f"patterns {goal}"), fresh="new.db")
    in_units(f"`patterns` of the 24-puzzle ({disk()})", ours)
    for steps in 40, 60, 70, 80:
        drawn = once(split(f"stepbase sample board --target {goal} --steps {steps} --number 5 --seed 1 --seconds 120 --db new.db --quiet"))
        each = [once(split(f"stepbase board {line.split()[0]} --seconds 120 --db new.db")) for line in drawn.output.splitlines()]
        agree([run.output for run in each], [f"{steps}\n"] * 5, "24-puzzles")
        row(f"a 24-puzzle of {steps} steps from `sample`, the median of 5", sorted(each, key=lambda run: run.seconds)[2])


def python() -> None:
    subprocess.run([ROOT / "scripts" / "python-env"], stdout=sys.stderr, check=True)
    script = [ROOT / "build-python" / "env" / "bin" / "python", ROOT / "bench" / "python_package.py"]
    subprocess.run([*script, str(goal_unit() / 1_814_400)], check=True)


def deep() -> None:
    for name, target, steps in (("the 15-puzzle", "1234/5678/9ABC/DEF0", 50),
                                ("a heart in two colours", "#00#00#/0120210/0122210/0012100/#00100#/##000##", 25),
                                ("a ring in two colours", "000000/001100/012210/012210/001100/000000", 25)):
        ours = once(split(f"stepbase sample board --target '{target}' --steps {steps} --number 5 --seed 1 --live --quiet"))
        row(f"`sample`: five levels of {steps} steps to {name}, no table", ours, target="30 s")
    once(["stepbase-gen", "--quiet"])
    for options in "--solutions 2..10 --number 30", "--number 1000000":
        row(f"`sample board --steps 1..20 {options}`", once(split(f"stepbase sample board --steps 1..20 {options} --seed 1 --quiet")),
            target="20 s" if "solutions" in options else "13 s")


def blocks() -> None:
    against = "a BFS over strings in a hash map"
    if outside_rows("rush_hour.csv"):
        ours = median(["stepbase", "board", "--moves", "cars", "--input", str(CASES / "rush_hour.csv"), "--format", "csv"], 7)
        found = list(csv.DictReader(ours.output.splitlines()))
        steps, plain = self_timed(split("baselines layouts cars:line"), "".join(f"{cells['source']},{cells['target']}\n" for cells in found))
        agree([cells["steps"] for cells in found], steps, "Rush Hour")
        row("1,000 boards of Rush Hour through `--input`", ours, against, plain, "15x")
    klotski = ["BAAC/BAAC/DFFE/DGHE/I00J", "????/????/????/?AA?/?AA?"]
    ours = median(["stepbase", "board", *klotski, "--moves", "blocks", "--path"], 101)
    baselines = [self_timed(split("baselines layouts blocks:piece"), ",".join(klotski)) for _ in range(9)]
    agree(ours.output.split()[:1], baselines[0][0], "Klotski")
    row("Klotski, with `--path`", ours, against, statistics.median(seconds for _, seconds in baselines), "10x")

    for options, target in ("6x6 --steps 10..30 --number 40", "30 s"), ("6x6 --steps 40..42 --number 3 --seconds 100", ""), ("7x7 --steps 10..30 --number 40", ""):
        row(f"`sample board --moves cars --size {options}`", once(split(f"stepbase sample board --moves cars --size {options} --seed 1")), target=target)
    ours = once(generate(f"goal {LARGE_LAYOUT} --moves cars"), fresh="new.db")
    row(f"`goal` of a 7x7 layout of cars, {select('SELECT boards FROM goals')[0][0]:,} boards ({disk()})", ours)
    ours = once(generate("goal BB0C00/0D0CEE/0DAAFG/H0IIFG/H0JKK0/LLJ000 --moves cars"), fresh="new.db")
    agree(select("SELECT boards FROM goals"), [(541_934,)], "the largest layout of Rush Hour")
    row("`verify` of Rush Hour's largest layout, 541,934 boards", once(split("stepbase-gen verify --db new.db")), "generating it", ours.seconds)
