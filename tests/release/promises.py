#!/usr/bin/python3
"""Holds a build to what a release promised: its names, exit codes and answers.

    tests/release/promises.py record BIN_FOLDER RELEASE   with that release's own programs
    tests/release/promises.py check BIN_FOLDER RELEASE    with any later build

Both run the lines of RELEASE/commands with bash, in order and in one empty folder, and then try
every flag and view that the release listed. RELEASE/promises.jsonl has what each must give.

JSON and CSV lose their tie-breaks, wording and seeded draws here, and may gain keys and last
columns. Text is compared whole, so a command must itself cut it down to what is promised.
Output counts as CSV when the command ends in `--format csv`.
"""

import argparse
import csv
import io
import json
import math
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import itemgetter
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
# A program names the first option that it does not know, and does no work. So if it names this
# one, which is last both in place and in the alphabet, it has accepted all the others.
NO_FLAG = "--zzz"
# All that the options of `sample` settle about a row. The rest goes by the seed.
NOT_DRAWN = {"steps", "length", "path", "moves"}

Row = dict[str, Any]


def run(command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["bash", "-o", "pipefail", "-c", command], stdin=subprocess.DEVNULL,
                          capture_output=True, encoding="utf-8", timeout=300)


def ties_sorted(rows: list[Row], name: str) -> list[Row]:
    """Sorts only neighbours with equal steps, since "nearest first" is a promise."""
    return [row for _, tied in groupby(rows, itemgetter("steps"))
            for row in sorted(tied, key=itemgetter(name))]


def outline(path: Sequence[str], row: Row) -> Row:
    ends = [row[end].removeprefix("'") for end in ("source", "target")]  # CSV has '=ot for =ot
    return {"states": len(path), "joins_ends": [*path[:1], *path[-1:]] == ends}


def move_between(before: str, after: str) -> list[int]:
    """The row and column that a piece leaves, and then those that it enters."""
    changed = [(new != "0", y, x)
               for y, lines in enumerate(zip(before.split("/"), after.split("/")), 1)
               for x, (old, new) in enumerate(zip(*lines), 1) if old != new]
    return [number for _, y, x in sorted(changed) for number in (y, x)]


def promised_value(key: str, value: Any, row: Row) -> Any:
    match key, value:
        case "error" | "rules" | "known", _:
            return {"given": bool(value)}
        case "hardest", list():
            return {"parts": len(value)}
        case "path", list():
            return outline(value, row)
        case "moves", list():
            return {"follow_path": value == [move_between(*pair) for pair in pairwise(row["path"])]}
        case "paths", list() if str(len(value)) == row.get("count"):
            return sorted(value)  # these are all that there are, so none was chosen
        case "paths", list():
            return [outline(path, row) for path in {tuple(path) for path in value}]
        case "hints", list():
            return ties_sorted(value, "state")
        case "links", list():
            return sorted(map(sorted, value))
        case "puzzles" | "tables", list():
            return [promised_row(item) for item in value]
    return value


def promised_row(row: Row, is_drawn: bool = False) -> Row:
    return {key: {"type": type(value).__name__} if is_drawn and key not in NOT_DRAWN
            else promised_value(key, value, row) for key, value in row.items()}


def observe(command: str) -> Row:
    """Runs a command, and gives as much of the result as a release promises."""
    result = run(command)
    seen: Row = {"command": command, "exit": result.returncode}
    if command.endswith(NO_FLAG):
        seen["refuses"] = sorted(set(re.findall(r"--[\w-]+", result.stderr)) - {"--help"})
    elif result.returncode >= 2 and result.stderr:
        seen["says_why"] = True

    if not result.stdout:
        return seen
    if result.stdout.startswith("{"):
        rows = [json.loads(line) for line in result.stdout.splitlines()]
    elif command.endswith("--format csv"):
        table = csv.DictReader(io.StringIO(result.stdout))
        seen["columns"] = {name: place for place, name in enumerate(table.fieldnames or [], 1)}
        rows = [{key: json.loads(cell) if cell.startswith("[") else cell
                 for key, cell in row.items()} for row in table]
    else:
        return seen | {"lines": result.stdout.splitlines()}
    if command.startswith("stepbase targets"):
        rows = ties_sorted(rows, "target")
    is_drawn = command.startswith("stepbase sample")
    return seen | {"rows": [promised_row(row, is_drawn) for row in rows]}


def breaks(promised: Any, seen: Any, place: str = "") -> Iterator[str]:
    """Says where `seen` falls short. Only an object may hold more than was promised."""
    if isinstance(promised, dict) and isinstance(seen, dict):
        for key, value in promised.items():
            if key in seen:
                yield from breaks(value, seen[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
    elif isinstance(promised, list) and isinstance(seen, list) and len(promised) == len(seen):
        for index, (old, new) in enumerate(zip(promised, seen)):
            yield from breaks(old, new, f"{place}[{index}]")
    elif isinstance(promised, float) and isinstance(seen, float) and math.isclose(promised, seen):
        return  # the last digits of a mean go by the order of its sum
    elif json.dumps(promised) != json.dumps(seen):  # == would take true for 1
        yield f"{place} was {promised!r}, and is {seen!r}"


def flag_probes() -> Iterator[str]:
    for program in "stepbase", "stepbase-gen":
        listed = run(f"{program} --help").stdout.partition("Commands:")[2].partition("\n\n")[0]
        for name in re.findall(r"(?m)^  (\S+)", listed):
            command = program if name == "(none)" else f"{program} {name}"
            options = re.findall(r"(?m)^  (--[\w-]+)( \S)?", run(f"{command} --help").stdout)
            flags = [f"{flag} 1" if takes_value else flag for flag, takes_value in options
                     if flag not in ("--help", "--version")]  # these answer before any refusal
            yield " ".join([command, *flags, NO_FLAG])


def view_probes() -> Iterator[str]:
    """Each view as `stepbase sql` serves it, and as other programs find it in a new file."""
    for view in run("stepbase sql 'SELECT name FROM about'").stdout.split():
        yield f"stepbase sql 'SELECT * FROM {view} LIMIT 0' --format csv"
        yield f"stepbase sql 'SELECT * FROM main.{view} LIMIT 0' --db new.db --format csv"


def commands_of(release: str) -> list[str]:
    lines = (HERE / release / "commands").read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def record(release: str, file: Path) -> None:
    if run("stepbase --version").stdout.split() != ["stepbase", release]:
        sys.exit(f"only the programs of release {release} can say what it promised")
    promises = [observe(command) for command in commands_of(release)]
    promises += [observe(command) for command in (*flag_probes(), *view_probes())]
    file.write_text("".join(json.dumps(promise, ensure_ascii=False, separators=(",", ":")) + "\n"
                            for promise in promises), "utf-8")


def check(release: str, file: Path) -> None:
    promises = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    if unrecorded := set(commands_of(release)) - {promise["command"] for promise in promises}:
        sys.exit(f"record these with the programs of release {release}: {sorted(unrecorded)}")
    broken = 0
    for promise in promises:
        try:
            faults = list(breaks(promise, observe(promise["command"])))
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            faults = [f"its output has another form: {error!r}"]
        if faults:
            print(f"$ {promise['command']}", *faults, sep="\n  ")
            broken += 1
    if broken:
        sys.exit(f"{broken} of {len(promises)} commands break a promise of release {release}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mode", choices=["record", "check"])
    parser.add_argument("bin_folder", type=Path)
    parser.add_argument("release")
    arguments = parser.parse_args()
    if not (arguments.bin_folder / "stepbase").exists():  # or an installed one would stand in
        parser.error(f"{arguments.bin_folder} has no stepbase")
    os.environ["PATH"] = f"{arguments.bin_folder.resolve()}:{os.environ['PATH']}"
    os.environ |= {"FIXTURES": str(HERE.parent / "schema"), "LC_ALL": "C.UTF-8"}
    os.environ.pop("STEPBASE_DB", None)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        action = record if arguments.mode == "record" else check
        action(arguments.release, HERE / arguments.release / "promises.jsonl")


if __name__ == "__main__":
    main()
