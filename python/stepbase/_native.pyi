"""The types of native.cpp. include/stepbase documents these names."""

from enum import Enum

import numpy as np
from numpy.typing import NDArray

_Cells = NDArray[np.uint8]
_Steps = NDArray[np.int32]


class LadderMoves(Enum):
    change = 0
    edit = 1


class Via(Enum):
    table = 0
    live = 1
    patterns = 2


class Interval:
    def __init__(self, first: int, last: int, /) -> None: ...


class BoardRules:
    def __init__(self, moves: str, graph: str | bytes) -> None: ...


class LadderRules:
    def __init__(self, dictionary: str, words: list[str] | None, language: str,
                 moves: LadderMoves | None, exclude: list[str], familiar: list[str]) -> None: ...


class MultipleRules:
    def __init__(self, digits: str | None, without: str | None, base: int) -> None: ...


class Details:
    path: bool
    hints: bool
    count: bool
    paths: int
    def __init__(self, path: bool, hints: bool, count: bool, paths: int) -> None: ...


class SampleOptions:
    def __init__(self, steps: Interval, farthest: bool, number: int, seed: int,
                 solutions: Interval | None, detour: Interval | None, no_repeats: bool,
                 details: Details) -> None: ...


class BoardsToSample:
    def __init__(self, set: str | None, target: str | None, like: str | None,
                 size: tuple[int, int] | None, walls: Interval | None,
                 no_mirrors: bool) -> None: ...


class LaddersToSample:
    def __init__(self, length: Interval | None, target: str | None,
                 ends: list[str] | None) -> None: ...


class MultiplesToSample:
    def __init__(self, n: Interval, m: Interval | None) -> None: ...


class WordListFormat:
    def __init__(self, column: str, pattern: str, language: str, encoding: str,
                 lowercase_only: bool) -> None: ...


class Hint:
    state: str
    steps: int | None


class FullAnswer:
    source: str
    target: str
    steps: int | None
    via: Via
    path: list[str]
    slides: str | None
    count: str
    hints: list[Hint]
    paths: list[list[str]]
    detour: int | None


class FoundMultiple:
    n: int
    m: int | None
    digits: str


class PairSample:
    items: list[FullAnswer]
    notes: list[str]


class MultipleSample:
    items: list[FoundMultiple]
    notes: list[str]


class Tablebase:
    def __init__(self, path: bytes | None, live: bool, seconds: float, bytes: int, /) -> None: ...

    def solve_board(self, source: str, target: str | None, rules: BoardRules,
                    details: Details, /) -> FullAnswer: ...

    def solve_ladder(self, source: str, target: str, rules: LadderRules,
                     details: Details, /) -> FullAnswer: ...

    def solve_multiple(self, n: int, m: int | None, rules: MultipleRules, /) -> str | None: ...
    def board_targets(self, source: str, rules: BoardRules, steps: Interval, /) -> list[Hint]: ...
    def ladder_targets(self, source: str, rules: LadderRules, steps: Interval, /) -> list[Hint]: ...

    def sample_boards(self, options: SampleOptions, boards: BoardsToSample,
                      rules: BoardRules, /) -> PairSample: ...

    def sample_ladders(self, options: SampleOptions, ladders: LaddersToSample,
                       rules: LadderRules, /) -> PairSample: ...

    def sample_multiples(self, options: SampleOptions, multiples: MultiplesToSample,
                         rules: MultipleRules, /) -> MultipleSample: ...

    def table_names(self) -> list[str]: ...
    def histogram(self, name: str, target: str | None, rules: BoardRules, /) -> list[str]: ...
    def board_svg(self, source: str, target: str, path: list[str], rules: BoardRules, /) -> str: ...

    def steps(self, sources: _Cells | list[str], targets: _Cells | list[str] | None,
              rules: BoardRules, /) -> _Steps: ...

    def matrix(self, set: str, /) -> tuple[_Cells, _Cells]: ...

    def draw(self, goal: str, number: int, seed: int, steps: Interval,
             rules: BoardRules, /) -> tuple[_Cells, _Steps]: ...


def ladder_svg(path: list[str], /) -> str: ...
def read_word_list(path: bytes, format: WordListFormat, /) -> list[str]: ...
def array_of_boards(boards: list[str], /) -> _Cells: ...
def spellings_of(cells: _Cells, /) -> list[str]: ...
