"""Boards of identical pieces."""

import csv
import random
import sqlite3
import statistics
import time
from shlex import split

import igraph
from parts.common import ROOT, disk, generate, outside_rows, refusal, select, spell, usual_boards, write_board_pairs
from timing import Run, agree, median, medians, once, row, self_timed

SOURCE, TARGET = "1111/0000/1110/0010", "1010/0101/1010/0101"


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
