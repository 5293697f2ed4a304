"""The comparisons of docs/performance.md. bench/run builds the programs and calls this."""

import csv
import itertools
import os
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from shlex import split

import igraph
from timing import Run, agree, median, medians, once, row, self_timed

SOURCE, TARGET = "1111/0000/1110/0010", "1010/0101/1010/0101"
LARGE_LAYOUT = "BB0C0DD/00EC0F0/G0E00F0/GAA0H0I/0JJ0H0I/K00LL00/K0MM00#"
NETWORKX = [sys.executable, str(Path(__file__).resolve().with_name("networkx_ladder.py"))]
ROOT = Path(__file__).resolve().parents[1]
CASES = ROOT.parent / "shared" / "cases"
WORDS = "/usr/share/dict/american-english"


def generate(options: str) -> list[str]:
    return split(f"stepbase-gen {options} --db new.db --quiet")


def select(sql: str, database: str = "new.db") -> list[tuple[object, ...]]:
    return sqlite3.connect(database).execute(sql).fetchall()


def disk() -> str:
    return f"{os.path.getsize('new.db') / 1e6:.1f} MB on disk"


def spell(cells: str, width: int) -> str:
    return "/".join(cells[at:at + width] for at in range(0, len(cells), width))


def usual_boards() -> list[int]:
    return [cells for cells in range(1 << 16) if cells.bit_count() == 8]


def boards() -> None:
    ids = {cells: at for at, cells in enumerate(usual_boards())}
    links = [3 << at for at in range(16) if at % 4 < 3] + [17 << at for at in range(12)]
    graph = igraph.Graph([(at, ids[cells ^ link]) for cells, at in ids.items() for link in links
                          if cells < cells ^ link and cells ^ link in ids])
    start = time.perf_counter()
    histogram = [(int(low), 2 * count) for low, _, count in graph.path_length_hist().bins()]
    peer = time.perf_counter() - start

    sums, plain = self_timed(["baselines", "boards", SOURCE, "1"])
    for method, runs in ("fast", 21), ("full-bfs", 3):
        ours = median(generate(f"boards --method {method}"), runs, "new.db")
        agree(select("SELECT distance_sum FROM board_sets")[0][0], sum(int(line.split()[1]) for line in sums), "sum")
        agree(select("SELECT steps, pairs FROM board_histogram WHERE steps > 0"), histogram, "histogram")
        if method == "fast":
            row(f"`stepbase-gen boards` ({disk()})", ours, "plain BFS from all boards", plain, "100x")
        row(f"`boards --method {method}`", ours, "igraph's `path_length_hist`", peer)


def large() -> None:
    sums, sampled = self_timed(["baselines", "boards", "11111/11111/00000/00000", "1847"])
    one, two = medians([generate(f"boards --size 4x5 --no-distances --search blocks --threads {count}") for count in (1, 2)], 3, "new.db")
    # The sample's mean distance must lie within four standard errors of the table's.
    means = [int(line.split()[1]) / 184756 for line in sums]
    mean = float(str(select("SELECT mean_steps FROM board_sets")[0][0]))
    agree(abs(statistics.mean(means) - mean) < 4 * statistics.stdev(means) / len(means) ** 0.5, True, "mean")
    row("`boards --size 4x5 --no-distances --search blocks`", two, f"plain BFS, scaled from {len(sums)} boards",
        sampled / len(sums) * 184756, "1,500x")
    row("the same", two, "one thread", one.seconds, "1.6x")


def sweeps() -> None:
    sums, sampled = self_timed(["baselines", "boards", "11111/11111/11000/00000/00000", "1040060"])
    unit = sampled / len(sums)
    outside = outside_rows("large_histograms.csv")
    for size, pieces, more, units in ("5x5", 12, "", 0.5), ("5x5", 12, " --pieces 1..12", 1), ("5x6", 15, "", 1.5), ("6x6", 18, " --memory 4G", 60):
        options = f"boards --size {size}{more} --no-distances"
        ours = median(generate(options), 1 if size == "6x6" else 9, "new.db")
        found = [cells[0] for cells in select(f"SELECT exact_pairs FROM board_histogram WHERE set_name = '{size}-{pieces}' ORDER BY steps")]
        listed = csv.DictReader((ROOT / "data" / f"{size}-{pieces}-histogram.csv").read_text().splitlines())
        agree(found, [cells["pairs"] for cells in listed], f"data/ on {size}")
        if due := [cells["pairs"] for cells in outside if (cells["board"], cells["moves"]) == (size, "slide")]:
            agree(found, due, size)
        row(f"`{options}`", ours, "one plain BFS of `5x5-12`", unit, f"{1 / units:.2g}x")
    row("`boards --size 8x8 --no-distances`: the refusal", refusal(" ".join(generate("boards --size 8x8 --no-distances"))), target="seconds")


def write_board_pairs(count: int) -> list[str]:
    spellings = [spell(f"{cells:016b}", 4) for cells in usual_boards()]
    picks = iter(random.choices(spellings, k=2 * count))
    pairs = [f"{source},{target}\n" for source, target in zip(picks, picks)]
    Path("pairs.csv").write_text("".join(pairs))
    return pairs


def sql_time(sql: str) -> Run:
    database = sqlite3.connect("stepbase.db")
    times = []
    for attempt in range(21):
        start = time.perf_counter()
        database.execute(f"{sql} -- prepared afresh {attempt}").fetchall()
        times.append(time.perf_counter() - start)
    return Run(statistics.median(times), 0, "")


def lookups() -> None:
    once(["stepbase-gen", "--quiet"])
    ours, shell = medians([["stepbase", "board", SOURCE, TARGET], ["sqlite3", "stepbase.db", "select 1"]], 500)
    agree(ours.output, "4\n", "one pair")
    row("`stepbase board A B`", ours, "`sqlite3 FILE 'select 1'`", shell.seconds, "0.91x")

    pairs = write_board_pairs(1_000_000)
    ours = median(split("stepbase board --input pairs.csv --format csv"), 5)
    steps, sampled = self_timed(["baselines", "pairs", SOURCE], "".join(pairs[:1000]))
    agree([cells[2] for cells in csv.reader(ours.output.splitlines()[1:1001])], steps, "pairs")
    row("1,000,000 board pairs, CSV in and out", ours, "half a plain BFS each, scaled from 1,000", sampled * 500, "200x")

    distances = "SELECT * FROM board_distances WHERE "
    row("SQL: one pair", sql_time(f"{distances} source = '{SOURCE}' AND target = '{TARGET}'"), target="1 ms")
    row("SQL: all rows of one source", sql_time(f"{distances} source = '{SOURCE}'"), target="100 ms")
    row("SQL: all rows of one target", sql_time(f"{distances} target = '{TARGET}'"), target="100 ms")
    for distance, count, target in (20, 144, "0.1 s"), (1, 164_736, "1 s"):
        ours = median(["stepbase", "sql", f"{distances} steps = {distance}"], 5)
        agree(len(ours.output.splitlines()), count, "pairs at a distance")
        row(f"`stepbase sql`: the {count:,} pairs at distance {distance}", ours, target=target)

    samples = [median(split(f"stepbase sample board --steps {steps} --number 1000 --seed 1"), 1) for steps in (1, 7, 13, 19)]
    row("`sample board`, 1,000 pairs (slowest of 4 distances)", max(samples, key=lambda run: run.seconds), target="1 s")
    cells = ["".join(random.sample("01" * 450, 900)) for _ in range(2)]
    row("live 30x30, 450 pieces, `--path`", median(["stepbase", "board", "--path", *(spell(one, 30) for one in cells)], 5), target="1 s")


def outside_rows(name: str) -> list[dict[str, str]]:
    """The rows of a file of outside answers; none, with a note, if it is not there."""
    if not (CASES / name).exists():
        print(f"skipped the comparison with {CASES / name}, which is not here", file=sys.stderr)
        return []
    return list(csv.DictReader((CASES / name).read_text().splitlines()))


def goal_histogram() -> list[str]:
    return [str(cells[0]) for cells in select("SELECT boards FROM goal_histogram ORDER BY steps")]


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


def goal_unit() -> float:
    return statistics.median(self_timed(["baselines", "goal", "12345/67890"])[1] for _ in range(5))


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


def multiples() -> None:
    answers, sampled = self_timed(["baselines", "multiples", "7"])
    ours = median(generate("multiples"), 21, "new.db")
    stored = select("SELECT n || ' ' || m || ' ' || ifnull(multiple, '') FROM multiples WHERE n % 7 = 4 ORDER BY n, m")
    agree([cells[0] for cells in stored], answers, "multiples")
    row("`stepbase-gen multiples`", ours, "a plain BFS for each (n, m), scaled from every 7th n",
        sampled / len(answers) * 10_000, "500x")
    row("live `multiple 989010 2`", median(split("stepbase multiple 989010 2 --live"), 5), target="1 s")
    for digits, target in ("01", "30x"), ("47", ""):
        answers, sampled = self_timed(["baselines", "digits", digits, "13"])
        options = f"multiples --digits {digits} --n 1..100000"
        ours = median(generate(options), 5, "new.db")
        stored = select("SELECT n || ' ' || ifnull(multiple, '') FROM digit_multiples WHERE n % 13 = 1 ORDER BY n")
        agree([cells[0] for cells in stored], answers, options)
        row(f"`{options}`", ours, "a plain BFS for each n, scaled from every 13th", sampled * 13, target)
    longest = "multiple 999983 --digits 1 --base 7"
    row(f"live `{longest}`, with its factor", median(split(f"stepbase {longest} --live"), 5), target="1 s")
    row("`multiple 999983 9 --without 5`: the refusal", refusal("stepbase multiple 999983 9 --without 5"))


def ladders() -> None:
    ladder = "stepbase ladder black white --quiet --words "
    ours, peer = medians([split(ladder + WORDS), [*NETWORKX, WORDS, "black", "white"]], 15)
    agree(ours.output.split()[0], peer.output.strip(), "wamerican")
    row("`ladder black white --words`, wamerican", ours, "a NetworkX script", peer.seconds, "20x")
    script = [*NETWORKX, WORDS + "-insane", "black", "white"]
    ours, lower, peer, lower_peer = medians([split(f"{ladder}{WORDS}-insane"), split(f"{ladder}{WORDS}-insane --lowercase-only"),
                                             script, [*script, "--lowercase-only"]], 15)
    agree([ours.output.split()[0], lower.output.split()[0]], [peer.output.strip(), lower_peer.output.strip()], "wamerican-insane")
    row("the same, wamerican-insane", ours, "a NetworkX script", peer.seconds, "20x")
    row("the same with `--lowercase-only`", lower, "that script", peer.seconds, "25x")
    row("the same", lower, "that script, dropping the same entries", lower_peer.seconds)
    ours, peer = medians([split(f"{ladder}{WORDS} --moves edit"), [*NETWORKX, WORDS, "black", "white", "--edit"]], 7)
    agree(ours.output.split()[0], peer.output.strip(), "edits")
    row("`ladder black white --moves edit`, wamerican", ours, "a NetworkX script", peer.seconds, "10x")
    five = sorted({word for word in Path(WORDS).read_text().split() if len(word) == 5 and word.isalpha() and word.islower()})
    Path("five.txt").write_text("\n".join(five))
    pairs = "".join(f"{random.choice(five)},{random.choice(five)}\n" for _ in range(10_000))
    Path("pairs.csv").write_text(pairs)
    steps, searches = self_timed([*NETWORKX, "five.txt"], pairs)
    ours = median(split("stepbase ladder --input pairs.csv --words five.txt --quiet"), 9)
    agree(ours.output.split(), steps, "ladders")
    row("10,000 five-letter pairs", ours, "NetworkX's `shortest_path`, graph prebuilt", searches, "20x")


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
            for tables in "shared", "cold":
                share, seconds = map(float, once(["node", str(ROOT / "bench" / "hints.mjs"), str(module), "pack.json", tables]).output.split())
                row(f"a hint on `{goal}`, levels of {steps} steps{', cold' * (tables == 'cold')}: {share:.0%} exact in 1 s", Run(seconds, 0, ""),
                    target="95%" if tables == "shared" else "")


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


def refusal(command: str) -> Run:
    """One run of a shell command that must exit 2."""
    return once(["sh", "-c", f"{command} 2>/dev/null; test $? = 2"])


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


def main() -> None:
    parts = {part.__name__: part for part in (boards, large, sweeps, lookups, goals, patterns, python, deep, blocks, multiples, ladders, making, hints, growth, limits)}
    chosen = sys.argv[1:] or list(parts)
    if not set(chosen) <= set(parts):
        raise SystemExit(f"choose from: {' '.join(parts)}")
    os.environ.pop("STEPBASE_DB", None)
    # Beside the build, so that syncs reach a real disk.
    with tempfile.TemporaryDirectory(dir=Path("build").resolve()) as folder:
        os.chdir(folder)
        print("| work | time | peak memory | against | faster by | target |\n|---|---|---|---|---|---|")
        for name in chosen:
            random.seed(1)
            parts[name]()


main()
