"""Each of these calls would take minutes, so a test that ends has stopped it."""

import os
import signal
import threading

import pytest

import stepbase

HARD = "ONMLK/JIHGF/EDCBA/98765/43210"


@pytest.fixture(autouse=True)
def ctrl_c_as_in_a_terminal():
    """A shell's background job starts with SIGINT ignored, and Python leaves it so."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def interrupt_soon():
    """The timer's thread can only run if the call has released the GIL."""
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()


@pytest.mark.parametrize("call", [
    lambda base: base.board(HARD),
    lambda base: base.steps([HARD] * 9),
    lambda base: base.sample("board", moves="cars", size="6x6", steps=90),
    lambda base: base.sample("board", set="4x5-10", steps=range(1, 99), number=10 ** 6),
])
def test_ctrl_c_stops_a_call_and_the_next_is_right(call):
    base = stepbase.Tablebase(seconds=600)
    with pytest.raises(KeyboardInterrupt):
        interrupt_soon()
        call(base)
    assert base.board("12345/6789A/BCDEF/GHIJK/0LMNO").steps == 4


def test_ctrl_c_stops_the_generator_and_its_file_stays_sound(tmp_path):
    db = tmp_path / "new.db"
    stepbase.generate("goal", "12/30", db=db)
    with pytest.raises(KeyboardInterrupt):
        interrupt_soon()
        stepbase.generate("multiples", n=range(1, 20_000), method="full-bfs", db=db)
    assert "is sound" in stepbase.generate("verify", db=db)
    assert stepbase.Tablebase(db).tables() == ["12/30"]
