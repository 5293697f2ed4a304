import os
import signal
import subprocess
import sys
from pathlib import Path

from ._errors import InputError, StorageError

Value = str | int | range | os.PathLike[str]

GENERATOR = Path(__file__).with_name("stepbase-gen")
BAD_INPUT = 2  # its exit code


def generate(*arguments: Value, **options: Value | bool | list[Value] | None) -> str:
    """Runs `stepbase-gen` with these arguments, and returns its summary of what it did.

    A keyword is an option: `db="a.db"` is `--db a.db`, `no_distances=True` is `--no-distances`, and
    `n=range(1, 101)` is `--n 1..100`. What the file already holds is skipped. After Ctrl-C, the
    same call resumes the work.

    >>> generate("goal", "123/456/780", db="stepbase.db")
    """
    command = [str(GENERATOR), *map(argument_text, arguments)]
    for name, given in options.items():
        flag = "--" + name.replace("_", "-")
        for value in given if isinstance(given, list) else [given]:
            if value is not None and value is not False:
                command.append(flag if value is True else f"{flag}={argument_text(value)}")

    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, encoding="utf-8", errors="replace") as generator:
        try:
            summary, messages = generator.communicate()
        except BaseException:
            # Ctrl-C has reached it too, and `communicate` has given it a moment to save its work.
            generator.send_signal(signal.SIGINT)
            generator.communicate()
            raise
    if generator.returncode == 0:
        print(messages, end="", file=sys.stderr)
        return summary.rstrip("\n")
    if generator.returncode < 0:
        raise StorageError(f"stepbase-gen was ended by signal {-generator.returncode}")
    cause = messages.strip().rpartition("\n")[2].removeprefix("stepbase-gen: ")
    raise InputError(cause) if generator.returncode == BAD_INPUT else StorageError(cause)


def argument_text(value: Value) -> str:
    if not isinstance(value, range):
        return os.fspath(value) if isinstance(value, os.PathLike) else str(value)
    if value.step != 1:
        raise InputError(f"{value} skips numbers, and the generator takes only whole runs")
    return f"{value.start}..{value.stop - 1}"
