"""Times whole processes, and prints the rows of a table."""

import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str


def once(command: list[str], stdin: str = "", fresh: str = "") -> Run:
    """One run, after removing the file `fresh`. GNU time reads the peak memory."""
    if fresh:
        Path(fresh).unlink(missing_ok=True)
    with open("output.txt", "w") as output:
        start = time.perf_counter()
        subprocess.run(["/usr/bin/time", "-f", "%M", "-o", "memory.txt", *command],
                       input=stdin, stdout=output, text=True, check=True)
        seconds = time.perf_counter() - start
    return Run(seconds, int(Path("memory.txt").read_text()) * 1024 / 1e6, Path("output.txt").read_text())


def medians(commands: list[list[str]], runs: int, fresh: str = "") -> list[Run]:
    """The commands take turns, so that a slow spell of the machine falls on each alike."""
    results = [once(command, fresh=fresh) for command in commands]
    seconds: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for command, times in zip(commands, seconds):
            if fresh:
                Path(fresh).unlink(missing_ok=True)
            with open("output.txt", "w") as output:
                start = time.perf_counter()
                subprocess.run(command, stdout=output, check=True)
                times.append(time.perf_counter() - start)
    for result, times in zip(results, seconds):
        result.seconds = statistics.median(times)
    return results


def median(command: list[str], runs: int, fresh: str = "") -> Run:
    return medians([command], runs, fresh)[0]


def self_timed(command: list[str], stdin: str = "") -> tuple[list[str], float]:
    """The answers of a baseline that prints its own seconds last."""
    *answers, seconds = once(command, stdin).output.splitlines()
    return answers, float(seconds)


def agree(ours: object, theirs: object, what: str) -> None:
    if ours != theirs:
        raise SystemExit(f"the answers differ: {what}")


def duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1000:.3g} ms"
    return f"{seconds:.3g} s" if seconds < 600 else f"{seconds / 60:,.0f} min"


def row(work: str, ours: Run, against: str = "", seconds: float = 0, target: str = "") -> None:
    ratio = seconds / ours.seconds
    times = f"{ratio:,.0f}x" if ratio >= 10 else f"{ratio:.2f}x"
    cells = [work, duration(ours.seconds), f"{ours.megabytes:.0f} MB" if ours.megabytes else "",
             f"{against}: {duration(seconds)}" if against else "", times if against else "", target]
    print("| " + " | ".join(cells) + " |", flush=True)
