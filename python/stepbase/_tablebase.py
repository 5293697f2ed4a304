import os
import traceback
import warnings
from functools import partial
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from . import _native, _options
from ._answers import Answer, Hint, Multiple, answer_of, hints_of, number_of
from ._arrays import Board, Boards, Cells, board_list, board_text, is_one_board
from ._errors import InputError, SampleWarning
from ._options import ANY_STEPS, Numbers, Path, Words, interval, interval_if_given, text, whole


class Tablebase:
    """Looks answers up in a file of tables, and searches for those that it lacks.

    With no file, every answer is searched for. With `live=False` none is, and a query that no table
    answers raises StorageError. `seconds` (of processor time) and `memory` (in bytes) limit each
    search of a board.

    A board is text such as "123/450", or an array (rows, columns). Its `moves` are "slide" (the
    default), "king", "knight", "blocks" or "cars", and the last two take a `metric`: "cell", "line"
    or "piece". Or give a `graph`: a family such as "cycle:6", a stored table's name, or a file.

    Calls release the GIL, and Ctrl-C stops them. Threads that share a Tablebase take turns, so give
    each its own to run them in parallel.
    """

    def __init__(self, db: Path | None = None, *, live: bool = True, seconds: float = 10,
                 memory: int = 2 ** 30) -> None:
        if not isinstance(seconds, (int, float)):
            raise InputError(f"seconds must be a number, not {seconds!r:.40}")
        self._db = None if db is None else os.fspath(db)
        self._base = _native.Tablebase(None if db is None else os.fsencode(db), bool(live), seconds,
                                       whole(memory, "memory", least=1))

    def __repr__(self) -> str:
        return f"Tablebase({'' if self._db is None else repr(self._db)})"

    def tables(self) -> list[str]:
        """The names of the stored tables."""
        return self._base.table_names()

    def board(self, source: Board, target: Board | None = None, *, moves: str | None = None,
              metric: str | None = None, graph: Path | None = None, path: bool = False,
              count: bool = False, hints: bool = False, paths: int = 0) -> Answer:
        """The fewest moves from one board to another, in which ? matches any cell.

        The default target is the tiles in rising order, or for cars the exit. `paths` lists up to
        that many shortest solutions.
        """
        rules = _options.board_rules(moves, metric, graph)
        asked = _options.details(path, hints, count, paths)
        typed = board_text(source, "source", moves)
        found = self._base.solve_board(typed, text_if_given(target, "target", moves), rules, asked)
        return answer_of(found, asked, partial(self._draw_board, rules, typed))

    def ladder(self, source: str, target: str, *, dictionary: str | None = None,
               words: Words | None = None, language: str = "", moves: str | None = None,
               exclude: Words = (), familiar: Words = (), count: bool = False, hints: bool = False,
               paths: int = 0) -> Answer:
        """A shortest ladder. Its `moves` are "change", or "edit" to add and remove letters too.

        It uses `words`, else that stored `dictionary`, else the stored "english", else the only
        stored one, else the system's list. `words`, `exclude` and `familiar` are each a list of
        words or a file's path. The ladder keeps to the familiar ones where it can.
        """
        rules = _options.ladder_rules(dictionary, words, language, moves, exclude, familiar)
        asked = _options.details(True, hints, count, paths)
        ends = text(source, "source"), text(target, "target")
        return answer_of(self._base.solve_ladder(*ends, rules, asked), asked, draw_ladder)

    def multiple(self, n: int, m: int | None = None, *, digits: str | None = None,
                 without: str | None = None, base: int = 10) -> int | None:
        """The smallest positive multiple of n with exactly m distinct digits, or None.

        It uses only `digits`, such as "01", or any but those of `without`, when written in `base`.
        """
        found = self._base.solve_multiple(whole(n, "n"), None if m is None else whole(m, "m"),
                                          _options.multiple_rules(digits, without, base))
        return None if found is None else number_of(found, int(base))

    def board_targets(self, source: Board, *, steps: Numbers = ANY_STEPS, moves: str | None = None,
                      metric: str | None = None, graph: Path | None = None) -> list[Hint]:
        """The boards that the source can reach in those steps, nearest first."""
        rules = _options.board_rules(moves, metric, graph)
        typed = board_text(source, "source", moves)
        return hints_of(self._base.board_targets(typed, rules, interval(steps, "steps")))

    def ladder_targets(self, source: str, *, steps: Numbers = ANY_STEPS,
                       dictionary: str | None = None, words: Words | None = None,
                       language: str = "", moves: str | None = None,
                       exclude: Words = ()) -> list[Hint]:
        """The words that the source can reach in those steps, nearest first."""
        rules = _options.ladder_rules(dictionary, words, language, moves, exclude, ())
        return hints_of(
            self._base.ladder_targets(text(source, "source"), rules, interval(steps, "steps")))

    @overload
    def sample(self, puzzle: Literal["board", "ladder"], **options: Any) -> list[Answer]: ...

    @overload
    def sample(self, puzzle: Literal["multiple"], **options: Any) -> list[Multiple]: ...

    def sample(self, puzzle: str, **options: Any) -> list[Answer] | list[Multiple]:
        """The puzzles that `stepbase sample` draws with those options, by rising steps.

        It calls `sample_boards`, `sample_ladders` or `sample_multiples`, which list the options.
        If there are too few puzzles, it returns them with a SampleWarning.
        """
        if puzzle == "board":
            return self.sample_boards(**options)
        if puzzle == "ladder":
            return self.sample_ladders(**options)
        if puzzle == "multiple":
            return self.sample_multiples(**options)
        raise InputError(f"there is no puzzle {puzzle!r:.40}; choose from board, ladder, multiple")

    def sample_boards(self, *, steps: Numbers, number: int = 1, seed: int | None = None,
                      set: str | None = None, target: Board | None = None,
                      like: Board | None = None, size: str | tuple[int, int] | None = None,
                      walls: Numbers | None = None, moves: str | None = None,
                      metric: str | None = None, graph: Path | None = None,
                      solutions: Numbers | None = None, one_solution: bool = False,
                      detour: Numbers | None = None, no_repeats: bool = False,
                      no_mirrors: bool = False, path: bool = False, count: bool = False,
                      hints: bool = False, paths: int = 0) -> list[Answer]:
        """Different pairs of boards, spread evenly over `steps`, or with "max" the farthest.

        They are of a `set` (by default "4x4-8"), or end at `target`, or can be reached from `like`.
        For cars, `size` invents new layouts, with that many `walls`. `solutions` and `detour` keep
        only the pairs with that many shortest solutions, or more steps than they seem to need.
        """
        rules = _options.board_rules(moves, metric, graph)
        asked = _options.details(path, hints, count, paths)
        options = _options.sample_options(steps, number, seed, asked, solutions, one_solution,
                                          detour, no_repeats)
        boards = _native.BoardsToSample(
            None if set is None else text(set, "set"), text_if_given(target, "target", moves),
            text_if_given(like, "like", moves), None if size is None else _options.size_of(size),
            interval_if_given(walls, "walls"), bool(no_mirrors))
        sample = self._base.sample_boards(options, boards, rules)
        warn_of(sample.notes)
        if set is not None and not moves and not graph:
            rules = _options.board_rules(set, None, None)
        draw = partial(self._draw_board, rules, None)
        return [answer_of(found, asked, draw) for found in sample.items]

    def sample_ladders(self, *, steps: Numbers, number: int = 1, seed: int | None = None,
                       length: Numbers | None = None, target: str | None = None,
                       ends: Words | None = None, dictionary: str | None = None,
                       words: Words | None = None, language: str = "", moves: str | None = None,
                       exclude: Words = (), familiar: Words = (),
                       solutions: Numbers | None = None, one_solution: bool = False,
                       detour: Numbers | None = None, no_repeats: bool = False,
                       count: bool = False, hints: bool = False, paths: int = 0) -> list[Answer]:
        """Different ladders, as `sample_boards` draws boards, with the words of `ladder`.

        The first and last words have that `length`, and are among `ends`. With `familiar`, each
        pair has a shortest ladder of only those words.
        """
        rules = _options.ladder_rules(dictionary, words, language, moves, exclude, familiar)
        asked = _options.details(True, hints, count, paths)
        options = _options.sample_options(steps, number, seed, asked, solutions, one_solution,
                                          detour, no_repeats)
        ladders = _native.LaddersToSample(
            interval_if_given(length, "length"), None if target is None else text(target, "target"),
            None if ends is None else _options.word_list(ends, "ends", language))
        sample = self._base.sample_ladders(options, ladders, rules)
        warn_of(sample.notes)
        return [answer_of(found, asked, draw_ladder) for found in sample.items]

    def sample_multiples(self, *, length: Numbers, number: int = 1, seed: int | None = None,
                         n: Numbers = range(1, 1001), m: Numbers | None = None,
                         digits: str | None = None, without: str | None = None,
                         base: int = 10) -> list[Multiple]:
        """Different queries for `multiple`, whose answers' digits spread evenly over `length`."""
        sample = self._base.sample_multiples(
            _options.sample_options(length, number, seed, _options.details()),
            _native.MultiplesToSample(interval(n, "n"), interval_if_given(m, "m")),
            _options.multiple_rules(digits, without, base))
        warn_of(sample.notes)
        return [Multiple(found.n, found.m, number_of(found.digits, int(base)))
                for found in sample.items]

    def histogram(self, name: Board, target: Board | None = None, *, moves: str | None = None,
                  metric: str | None = None, graph: Path | None = None) -> dict[int, int]:
        """By steps: the exact number of pairs in a stored set or dictionary, or boards in a goal.

        Those with no solution are left out. In place of a table's name, give a board to count the
        boards around it, or to count those that it can reach by their steps to `target`.
        """
        counts = self._base.histogram(board_text(name, "board", moves),
                                      text_if_given(target, "target", moves),
                                      _options.board_rules(moves, metric, graph))
        return dict(enumerate(map(int, counts)))

    def steps(self, sources: Boards, targets: Boards | None = None, *, moves: str | None = None,
              metric: str | None = None, graph: Path | None = None) -> NDArray[np.int32]:
        """The fewest steps from each source to its target, or -1 if there is no solution.

        Both are arrays (n, rows, columns) or lists of text. `targets` may also be one board for
        all, or be left out as in `board`. In an array, 0 is empty, a kind is its number, and 255
        is a wall. An error names its row, from 0.
        """
        rules = _options.board_rules(moves, metric, graph)
        if targets is None:
            return self._base.steps(board_list(sources, "sources"), None, rules)
        ends = board_list([targets] if is_one_board(targets) else targets, "targets")
        return self._base.steps(board_list(sources, "sources"), ends, rules)

    def matrix(self, set: str) -> tuple[Cells, NDArray[np.uint8]]:
        """All n boards of a set, and an array (n, n) of their steps, with 255 for no solution.

        The set is a stored one, or is named like "3x4-6" or "4x4-8-knight".
        """
        return self._base.matrix(text(set, "set"))

    def draw(self, goal: Board, number: int, *, seed: int | None = None,
             steps: Numbers = ANY_STEPS, moves: str | None = None,
             graph: Path | None = None) -> tuple[Cells, NDArray[np.int32]]:
        """Random boards of a stored goal table, and their steps. `goal` is its name or its board.

        Each draw is uniform among the boards that reach the goal in such `steps`, so a board may
        come twice.
        """
        return self._base.draw(board_text(goal, "goal", moves), whole(number, "number"),
                               _options.seed_of(seed), interval(steps, "steps"),
                               _options.board_rules(moves, None, graph))

    def _draw_board(self, rules: _native.BoardRules, typed: str | None, answer: Answer) -> str:
        path = answer.path or self._base.solve_board(
            answer.source, answer.target, rules, _options.details(path=True)).path
        return self._base.board_svg(typed or answer.source, answer.target, path, rules)


def draw_ladder(answer: Answer) -> str:
    return _native.ladder_svg(answer.path or [])


def text_if_given(board: Board | None, name: str, moves: str | None) -> str | None:
    return None if board is None else board_text(board, name, moves)


def warn_of(notes: list[str]) -> None:
    own_frames = sum(frame.filename == __file__ for frame in traceback.extract_stack())
    for note in notes:
        warnings.warn(note, SampleWarning, stacklevel=own_frames + 1)
