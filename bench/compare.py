"""Prints the table of docs/performance.md. bench/run builds the programs and calls this."""

import os
import random
import sys
import tempfile
from pathlib import Path

from parts.games import hints, making
from parts.kinds import blocks, deep, goals, patterns, python
from parts.numbers_and_words import ladders, multiples
from parts.scale import growth, limits
from parts.sets import boards, large, lookups, sweeps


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
