"""The Python package's rows of docs/performance.md. parts/kinds.py runs this in scripts/python-env's environment."""

import statistics
import sys
import time
from collections.abc import Callable
from typing import TypeVar

import numpy as np
from timing import Run, agree, row

import stepbase

Result = TypeVar("Result")


def timed(call: Callable[[], Result], runs: int) -> tuple[Result, Run]:
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        result = call()
        seconds.append(time.perf_counter() - start)
    return result, Run(statistics.median(seconds), 0, "")


def main(seconds_per_board: float) -> None:
    tiles = "1234/5678/9AB0"
    stepbase.generate(db="python.db", quiet=True)
    stepbase.generate("goal", tiles, db="python.db")

    def opened() -> stepbase.Tablebase:
        return stepbase.Tablebase("python.db", live=False)

    (boards, matrix), ours = timed(lambda: opened().matrix("4x4-8"), 5)
    row('Python: `matrix("4x4-8")`, 165 MB', ours, target="1 s")
    first, second = np.random.default_rng(1).integers(len(boards), size=(2, 10**6))
    sources, targets = boards[first], boards[second]
    steps, ours = timed(lambda: opened().steps(sources, targets), 9)
    agree(steps.tolist(), matrix[first, second].tolist(), "steps of pairs")
    row("Python: `steps` of 1,000,000 pairs of 4x4 boards", ours, "a queue and a hash map, for as many boards", seconds_per_board * 10**6, "3x")
    (cells, drawn_steps), ours = timed(lambda: opened().draw(tiles, 10**6, seed=1), 5)
    row("Python: `draw` of 1,000,000 boards from the 3x4 table", ours, target="2 s")
    steps, ours = timed(lambda: opened().steps(cells, tiles), 5)
    agree(steps.tolist(), drawn_steps.tolist(), "steps of drawn boards")
    row("Python: `steps` of those boards", ours)
    base = opened()
    texts = iter(stepbase.spell(cells[:1001]))
    row("Python: one `board` call with hints, on those boards", timed(lambda: base.board(next(texts), tiles, hints=True), 1001)[1])


main(float(sys.argv[1]))
