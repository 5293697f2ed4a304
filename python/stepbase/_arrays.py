"""Boards as arrays of cells, and the checks that name a bad row."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import InputError

Cells = NDArray[np.uint8]
Board = str | ArrayLike
Boards = Iterable[str] | ArrayLike

MOST_CELLS = 64 * 64


def cells(boards: str | Iterable[str]) -> Cells:
    """One board as an array (rows, columns), or several as an array (n, rows, columns).

    An empty cell is 0, a kind is its number, a wall is 255, and a target's ? is 254. A capital X is
    a car or a block here, so write a wall as # or x.
    """
    if isinstance(boards, str):
        one: Cells = _native.array_of_boards([boards])[0]
        return one
    return _native.array_of_boards(texts_of(boards, "boards"))


def spell(boards: ArrayLike) -> Any:
    """The reverse of `cells`: one board as text, such as "123/450", or several as a list."""
    if is_one_board(boards):
        return board_text(boards, "board", "blocks")
    rows = board_list(boards, "boards")
    return rows if isinstance(rows, list) else _native.spellings_of(rows)


def board_text(board: Board, name: str, moves: str | None) -> str:
    if isinstance(board, str):
        return board
    if fault := fault_in(board):
        raise InputError(f"the {name} {fault}")
    try:
        spelling = _native.spellings_of(np.asarray([board], np.uint8))[0]
    except InputError as error:
        raise InputError(f"the {name}: {str(error).removeprefix('row 0: ')}") from None
    if "X" in spelling and not str(moves).startswith(("blocks", "cars")):  # it would be a wall
        raise InputError(f"the {name}: only blocks and cars have the kind 33 (X); a wall is 255")
    return spelling


def is_one_board(boards: Any) -> bool:
    return isinstance(boards, str) or not fault_in(boards)


def board_list(boards: Any, name: str) -> Cells | list[str]:
    if isinstance(boards, (str, bytes)) or not isinstance(boards, Iterable):
        raise InputError(f"the {name} are an array (n, rows, columns) or a list of text, "
                         f"not one {type(boards).__name__}")
    rows = np.atleast_1d(np.asarray(boards)) if hasattr(boards, "__array__") else list(boards)
    if len(rows) == 0 or isinstance(rows[0], str):
        return texts_of(rows, name)
    array = whole_numbers(rows)
    if array is not None and array.ndim == 3 and not fault_in(array[0]):
        if array.dtype == np.uint8 or 0 <= array.min() <= array.max() <= 255:
            return np.ascontiguousarray(array, np.uint8)
        return checked_rows(array, name, int(((array < 0) | (array > 255)).any((1, 2)).argmax()))
    return checked_rows(rows, name)


def checked_rows(rows: Any, name: str, first_suspect: int = 0) -> Cells:
    for at in range(first_suspect, len(rows)):
        if fault := fault_in(rows[at]):
            raise InputError(f"row {at}: the board in the {name} {fault}")
        if np.shape(rows[at]) != np.shape(rows[0]):
            raise InputError(f"row {at}: the board in the {name} has the shape "
                             f"{np.shape(rows[at])}, but the first has {np.shape(rows[0])}")
    return np.array(list(rows), np.uint8)


def texts_of(texts: Iterable[object], name: str) -> list[str]:
    checked = []
    for at, text in enumerate(texts):
        if not isinstance(text, str):
            raise InputError(f"row {at}: the {name} are text, but this is {text!r:.40}")
        checked.append(text)
    return checked


def whole_numbers(values: Any) -> NDArray[np.integer[Any]] | None:
    try:
        array = np.asarray(values)
    except ValueError:  # its rows differ in length
        return None
    return array if array.dtype.kind in "iub" else None


def fault_in(board: Any) -> str | None:
    """Why it is not one board's cells, as the end of a sentence."""
    array = whole_numbers(board)
    if array is None:
        kind = getattr(board, "dtype", "") or f"{board!r:.60}"
        return f"is not a grid of integers, but {kind}"
    if array.ndim != 2 or not 1 <= array.size <= MOST_CELLS:
        return (f"has the shape {array.shape}; reshape it to (rows, columns), "
                f"with up to {MOST_CELLS} cells")
    if (bad := array[(array < 0) | (array > 255)]).size:
        return f"has the cell {bad[0]}, which is not 0 (empty), a kind, or 255 (a wall)"
    return None
