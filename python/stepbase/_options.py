"""From Python's arguments to those of the C++ API."""

import operator
import os
import re
import secrets
from collections.abc import Iterable
from typing import SupportsIndex

from . import _native
from ._arrays import texts_of
from ._errors import InputError

Path = str | os.PathLike[str]
Numbers = int | range | str
Words = Path | Iterable[str]

ANY_STEPS = range(2 ** 31)


def read_words(path: Path, *, column: str | int = "", pattern: str = "", language: str = "",
               encoding: str = "", lowercase_only: bool = False) -> list[str]:
    """The words of a file, sorted. It may be a plain list, a table, Hunspell, JSON or a program.

    `column` is a name or a number from 1, and `pattern` is a regular expression for the words.
    `lowercase_only` drops the entries that have capitals or non-letters.
    """
    form = _native.WordListFormat(str(column), pattern, language, encoding, lowercase_only)
    return _native.read_word_list(os.fsencode(path), form)


def word_list(words: Words, name: str, language: str) -> list[str]:
    if isinstance(words, (str, os.PathLike)):
        return read_words(words, language=language)
    return texts_of(words, name)


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise InputError(f"{name} must be text, not {value!r:.40}")
    return value


def whole(value: object, name: str, least: int = -2 ** 63) -> int:
    if not isinstance(value, SupportsIndex):
        raise InputError(f"{name} must be an integer, not {value!r:.40}")
    number = operator.index(value)
    if not least <= number < 2 ** 63:
        raise InputError(f"{name} is too {'small' if number < least else 'large'}")
    return number


def seed_of(seed: int | None) -> int:
    return secrets.randbits(63) if seed is None else whole(seed, "seed")


def interval(numbers: Numbers, name: str) -> _native.Interval:
    if isinstance(numbers, range) and numbers.step == 1:
        return _native.Interval(whole(numbers.start, name), whole(numbers.stop - 1, name))
    if isinstance(numbers, str) and (ends := re.fullmatch(r"(\d+)(?:\.\.(\d+))?", numbers)):
        return interval(range(int(ends[1]), int(ends[2] or ends[1]) + 1), name)
    if isinstance(numbers, SupportsIndex):
        return _native.Interval(whole(numbers, name), whole(numbers, name))
    raise InputError(f'{name} is a number, or several as range(10, 21) or "10..20", '
                     f"not {numbers!r:.40}")


def interval_if_given(numbers: Numbers | None, name: str) -> _native.Interval | None:
    return None if numbers is None else interval(numbers, name)


def size_of(size: str | tuple[int, int]) -> tuple[int, int]:
    written = "x".join(map(str, size)) if isinstance(size, (tuple, list)) else str(size)
    sides = re.fullmatch(r"(\d{1,4})x(\d{1,4})", written)
    if not sides:
        raise InputError(f'size is rows and columns, such as (6, 6) or "6x6", not {size!r:.40}')
    return int(sides[1]), int(sides[2])


def board_rules(moves: str | None, metric: str | None, graph: Path | None) -> _native.BoardRules:
    if metric is not None:
        if moves not in ("blocks", "cars"):
            raise InputError('a metric needs moves="blocks" or moves="cars"')
        moves = f"{moves}:{metric}"
    return _native.BoardRules(text(moves or "", "moves"), os.fsencode(graph or ""))


def ladder_rules(dictionary: str | None, words: Words | None, language: str, moves: str | None,
                 exclude: Words, familiar: Words) -> _native.LadderRules:
    if moves not in (None, "change", "edit"):
        raise InputError(f'the moves of a ladder are "change" or "edit", not {moves!r:.40}')
    return _native.LadderRules(
        text(dictionary or "", "dictionary"),
        None if words is None else word_list(words, "words", language),
        language,
        None if moves is None else getattr(_native.LadderMoves, moves),
        word_list(exclude, "excluded words", language),
        word_list(familiar, "familiar words", language))


def multiple_rules(digits: str | None, without: str | None, base: int) -> _native.MultipleRules:
    return _native.MultipleRules(None if digits is None else text(digits, "digits"),
                                 None if without is None else text(without, "without"),
                                 whole(base, "base"))


def details(path: bool = False, hints: bool = False, count: bool = False,
            paths: int = 0) -> _native.Details:
    return _native.Details(bool(path), bool(hints), bool(count), whole(paths, "paths", least=0))


def sample_options(steps: Numbers, number: int, seed: int | None, asked: _native.Details,
                   solutions: Numbers | None = None, one_solution: bool = False,
                   detour: Numbers | None = None,
                   no_repeats: bool = False) -> _native.SampleOptions:
    if one_solution and solutions is not None:
        raise InputError("give one_solution or solutions, not both")
    farthest = isinstance(steps, str) and steps == "max"
    return _native.SampleOptions(
        interval(ANY_STEPS if farthest else steps, "steps"), farthest, whole(number, "number"),
        seed_of(seed), interval_if_given(1 if one_solution else solutions, "solutions"),
        interval_if_given(detour, "detour"), bool(no_repeats), asked)
