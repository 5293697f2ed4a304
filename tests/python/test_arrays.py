from collections import Counter, deque

import numpy as np
import pytest

import stepbase


def plain_steps(goal):
    """A BFS over the cells of a sliding board."""
    width = goal.shape[1]
    steps = {tuple(goal.flat): 0}
    queue = deque(steps)
    while queue:
        board = queue.popleft()
        for hole in (at for at, cell in enumerate(board) if cell == 0):
            for at in hole - width, hole + width, hole - 1, hole + 1:
                if not 0 <= at < len(board) or abs(at % width - hole % width) > 1:
                    continue
                after = list(board)
                after[hole], after[at] = after[at], 0
                if tuple(after) not in steps:
                    steps[tuple(after)] = steps[board] + 1
                    queue.append(tuple(after))
    return steps


def test_the_matrix_and_steps_equal_plain_bfs(base):
    boards, matrix = base.matrix("4x4-8")
    assert (boards.dtype, matrix.dtype) == (np.uint8, np.uint8)
    plain = plain_steps(boards[4321])
    assert matrix[4321].tolist() == [plain[tuple(board.flat)] for board in boards]
    counts = sum(np.bincount(row, minlength=21) for row in matrix)
    assert dict(enumerate(counts)) == base.histogram("4x4-8")

    sources, targets = np.random.default_rng(1).integers(len(boards), size=(2, 50_000))
    steps = base.steps(boards[sources], boards[targets])
    assert steps.dtype == np.int32 and (steps == matrix[sources, targets]).all()


def test_any_form_of_the_boards_gives_the_same_steps(base):
    boards = base.matrix("4x4-8")[0][::500]
    due = base.steps(boards, boards[::-1]).tolist()
    texts = stepbase.spell(boards)
    assert (stepbase.cells(texts) == boards).all()
    assert stepbase.spell(stepbase.cells("XX0/#?B")) == "XX0/#?B"
    for form in (boards.astype(np.int64), boards.astype(bool), np.asfortranarray(boards),
                 boards.tolist(), list(boards), texts, np.array(texts), np.array(texts, object)):
        assert base.steps(form, form[::-1]).tolist() == due
    assert base.steps(iter(texts), reversed(texts)).tolist() == due
    for one in texts[0], boards[0], boards[0].tolist():
        assert base.steps(boards, one).tolist() == base.steps(boards, [texts[0]] * 26).tolist()
    assert base.steps([], []).shape == base.steps(boards[:0], texts[0]).shape == (0,)


def test_draws_have_their_plain_steps_and_follow_their_seed(base):
    goal = stepbase.cells("123/456/780")
    plain = plain_steps(goal)
    cells, steps = base.draw(goal, 20_000, seed=1)
    assert steps.tolist() == [plain[tuple(board.flat)] for board in cells]
    assert (base.steps(cells) == steps).all()
    assert (base.draw("123/456/780", 20_000, seed=1)[0] == cells).all()
    assert (base.draw(goal, 20_000, seed=2)[0] != cells).any()
    assert set(stepbase.spell(base.draw(goal, 99, steps=31)[0])) == {"867/254/301", "647/850/321"}
    assert base.histogram(goal) == stepbase.Tablebase().histogram(goal) == Counter(plain.values())
    assert base.steps(["213/456/780"]).tolist() == [-1]


def with_row(value, form=list):
    rows = [[[1, 1], [0, 0]] for _ in range(9)]
    rows[7] = value
    return form(rows)


@pytest.mark.parametrize("sources, message", [
    (with_row([[1, 256], [0, 0]], np.array), "row 7: .* has the cell 256"),
    (with_row([[1, -1], [0, 0]], np.array), "row 7: .* has the cell -1"),
    (with_row([[1, 40], [0, 0]], np.array), "row 7: the cell .0, 1. is 40"),
    (with_row([[1, 1], [1, 0]], np.array), "row 7: the boards have 3 and 2 pieces"),
    (with_row([[1, 1], [0, 0.5]]), "row 7: .* not a grid of integers"),
    (with_row([[1, 1], [0]]), "row 7: .* not a grid of integers"),
    (with_row([[1, 1, 0], [0, 0, 0]]), r"row 7: .* shape \(2, 3\), but the first has \(2, 2\)"),
    (with_row(None), "row 7: .* not a grid of integers, but None"),
    (with_row("11/00"), "row 7: .* not a grid of integers"),
    (["11/00"] * 7 + [float("nan"), "11/00"], "row 7: the sources are text, but this is nan"),
    (["11/00"] * 7 + ["11/0", "11/00"], "row 7: board .* row 2 has 1 cell"),
    (np.ones((9, 2, 2)), "row 0: .* not a grid of integers, but float64"),
    (np.ones((9, 4), int), r"row 0: .* has the shape \(4,\)"),
    (["11/00"] * 7, "row 7: there are 7 sources and 9 targets"),
    ("11/00", "not one str"),
])
def test_a_bad_array_is_an_error_that_names_the_row(base, sources, message):
    with pytest.raises(stepbase.InputError, match=message):
        base.steps(sources, np.array(with_row([[0, 0], [1, 1]])))
