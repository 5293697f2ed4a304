"""What the queries return."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import NamedTuple

from . import _native
from ._errors import InputError


class Hint(NamedTuple):
    """A board or a word with its steps, which are None if there is no solution."""

    state: str
    steps: int | None


class Multiple(NamedTuple):
    """The smallest multiple of n that has m distinct digits, or any number if m is None."""

    n: int
    m: int | None
    multiple: int


@dataclass(frozen=True)
class Answer:
    """The fewest steps between two boards or words. What was not asked for is None.

    In a notebook, an answer draws its solution.
    """

    source: str
    target: str
    steps: int | None
    """None if there is no solution."""
    via: str
    """Where the answer came from: "table", "live" or "patterns"."""
    path: list[str] | None = None
    """One shortest solution, with both of its ends; empty if there is none."""
    slides: str | None = None
    """With the path of a sliding board with one empty cell: where that cell goes, such as "DRD"."""
    count: int | None = None
    """How many shortest solutions there are."""
    hints: list[Hint] | None = None
    """Every legal next state, nearest to the target first."""
    paths: list[list[str]] | None = None
    detour: int | None = None
    """In a sample: how many more steps the puzzle takes than it seems to need."""

    def svg(self) -> str:
        """A picture of one shortest solution."""
        if self.steps is None:
            raise InputError("there is no solution to draw")
        if "_draw" not in vars(self):
            raise InputError("a copy of an answer cannot be drawn; ask the Tablebase again")
        draw: Draw = vars(self)["_draw"]
        return draw(self)

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except InputError:  # the notebook then shows the text
            return None

    def __getstate__(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}


Draw = Callable[[Answer], str]


def answer_of(found: _native.FullAnswer, asked: _native.Details, draw: Draw) -> Answer:
    answer = Answer(
        found.source, found.target, found.steps, found.via.name,
        path=found.path if asked.path else None,
        slides=found.slides,
        count=number_of(found.count) if asked.count else None,
        hints=hints_of(found.hints) if asked.hints else None,
        paths=found.paths if asked.paths else None,
        detour=found.detour)
    vars(answer)["_draw"] = draw  # it is no field, so that pandas and pickle see only values
    return answer


def hints_of(found: list[_native.Hint]) -> list[Hint]:
    return [Hint(hint.state, hint.steps) for hint in found]


def number_of(digits: str, base: int = 10) -> int:
    """As `int`, which may refuse more than 640 digits. A multiple may have a million."""
    if len(digits) <= 640:
        return int(digits, base)
    low = len(digits) // 2
    scale: int = base ** low
    return number_of(digits[:-low], base) * scale + number_of(digits[-low:], base)
