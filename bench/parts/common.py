"""What several parts use. Each part runs in one scratch folder, where new.db is its file."""

import csv
import os
import random
import sqlite3
import sys
from pathlib import Path
from shlex import split

from timing import Run, once

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT.parent / "shared" / "cases"
WORDS = "/usr/share/dict/american-english"


def generate(options: str) -> list[str]:
    return split(f"stepbase-gen {options} --db new.db --quiet")


def select(sql: str, database: str = "new.db") -> list[tuple[object, ...]]:
    return sqlite3.connect(database).execute(sql).fetchall()


def disk() -> str:
    return f"{os.path.getsize('new.db') / 1e6:.1f} MB on disk"


def refusal(command: str) -> Run:
    """One run of a shell command that must exit 2."""
    return once(["sh", "-c", f"{command} 2>/dev/null; test $? = 2"])


def outside_rows(name: str) -> list[dict[str, str]]:
    """The rows of a file of outside answers; none, with a note, if it is not there."""
    if not (CASES / name).exists():
        print(f"skipped the comparison with {CASES / name}, which is not here", file=sys.stderr)
        return []
    return list(csv.DictReader((CASES / name).read_text().splitlines()))


def spell(cells: str, width: int) -> str:
    return "/".join(cells[at:at + width] for at in range(0, len(cells), width))


def usual_boards() -> list[int]:
    return [cells for cells in range(1 << 16) if cells.bit_count() == 8]


def write_board_pairs(count: int) -> list[str]:
    spellings = [spell(f"{cells:016b}", 4) for cells in usual_boards()]
    picks = iter(random.choices(spellings, k=2 * count))
    pairs = [f"{source},{target}\n" for source, target in zip(picks, picks)]
    Path("pairs.csv").write_text("".join(pairs))
    return pairs
