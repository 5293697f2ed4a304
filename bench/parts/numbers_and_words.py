"""Multiples and ladders."""

import random
import sys
from pathlib import Path
from shlex import split

from parts.common import ROOT, WORDS, generate, refusal, select
from timing import agree, median, medians, row, self_timed

NETWORKX = [sys.executable, str(ROOT / "bench" / "networkx_ladder.py")]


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
