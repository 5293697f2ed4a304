import dataclasses
import pickle
import shlex
import subprocess
from xml.etree import ElementTree

import pytest

import stepbase


def test_published_answers(base):
    hardest = base.board([[8, 6, 7], [2, 5, 4], [3, 0, 1]], path=True, count=True, paths=50)
    assert (hardest.steps, hardest.count, len(hardest.paths)) == (31, 40, 40)
    assert len(hardest.path) == len(hardest.slides) + 1 == 32
    klotski = "BAAC/BAAC/DFFE/DGHE/I00J", "????/????/????/?AA?/?AA?"
    assert base.board(*klotski, moves="blocks").steps == 81
    assert base.board(*klotski, moves="blocks", metric="cell").steps == 116
    assert base.board("202/000/101", "101/000/202", moves="knight").steps == 16
    assert base.board("111000/", "000111/", graph="cycle:6").steps == 5
    assert base.ladder("COLD", "warm").steps == 4


def test_no_solution_is_an_answer(base):
    answer = base.board("213/456/780", path=True, count=True, hints=True)
    assert (answer.steps, answer.path, answer.count) == (None, [], 0)
    assert [hint.steps for hint in answer.hints] == [None, None]
    assert answer._repr_svg_() is None
    assert base.multiple(10, 1) is None


def test_multiples_are_integers_of_any_length(base):
    assert base.multiple(17, digits="01") == 11101
    assert base.multiple(10, 1, base=8) == 0o2222
    # 10 is a primitive root of this prime, so its smallest repunit has 10,006 digits.
    assert base.multiple(10007, digits="1") == (10 ** 10006 - 1) // 9


def test_words_come_from_a_list_or_a_file(base, tmp_path):
    path = tmp_path / "words.csv"
    path.write_text("bed,cot\nline,dot\n")
    assert base.ladder("cat", "dot", words=stepbase.read_words(path, column=2)).steps == 2
    with pytest.raises(stepbase.InputError, match="column"):
        base.ladder("cat", "dot", words=path)
    assert base.ladder("cat", "a", words=iter(["at", "a"]), moves="edit").path == ["cat", "at", "a"]
    assert base.ladder_targets("cat", words={"cot", "dot"}, steps=2) == [("dot", 2)]
    assert "cord" not in base.ladder("cold", "warm", exclude=["cord"]).path


@pytest.mark.parametrize("command, options", [
    ("board --steps 10..20", dict(steps=range(10, 21))),
    ("board --set 3x3-2-knight --steps 2..3 --one-solution",
     dict(set="3x3-2-knight", steps="2..3", one_solution=True)),
    ("board --target 123/456/780 --steps 20 --detour 4..8 --no-mirrors",
     dict(target="123/456/780", steps=20, detour=range(4, 9), no_mirrors=True)),
    ("board --moves cars --size 5x5 --steps 4..6 --walls 1",
     dict(moves="cars", size=(5, 5), steps=range(4, 7), walls=1)),
    ("board --steps max", dict(steps="max")),
    ("ladder --steps 4..6 --length 4 --no-repeats",
     dict(steps=range(4, 7), length=4, no_repeats=True)),
])
def test_a_sample_is_the_programs(base, program, command, options):
    due = program("sample", *shlex.split(command), "--number", "6", "--seed", "7")
    found = base.sample(command.split()[0], number=6, seed=7, **options)
    assert [(one.source, one.target, one.steps, one.detour) for one in found] == [
        (one["source"], one["target"], one["steps"], one.get("detour")) for one in due]
    assert f"{found[0].steps} " in ElementTree.fromstring(found[0].svg())[0].text


def test_a_sample_of_multiples_is_the_programs(base, program):
    due = program("sample", "multiple", "--length", "4..9", "--number", "6", "--seed", "7")
    assert base.sample("multiple", length=range(4, 10), number=6, seed=7) == [
        (one["n"], one["m"], int(one["multiple"])) for one in due]


def test_a_short_sample_warns(base):
    with pytest.warns(stepbase.SampleWarning, match="found only 144 pairs") as caught:
        assert len(base.sample("board", steps=20, number=200)) == 144
    assert caught[0].filename == __file__


def test_an_answer_draws_the_programs_picture_and_copies_as_plain_values(base, db):
    for answer, arguments in ((base.board("1 2 3/4 5 6/0 7 8"), ["board", "1 2 3/4 5 6/0 7 8"]),
                              (base.ladder("cold", "warm"), ["ladder", "cold", "warm"])):
        assert answer._repr_svg_() == subprocess.check_output(
            ["stepbase", *arguments, "--db", db, "--format", "svg"], text=True)
        assert pickle.loads(pickle.dumps(answer)) == answer
        assert dataclasses.asdict(answer)["steps"] == answer.steps


@pytest.mark.parametrize("call, message", [
    (lambda base: base.board("12/30", "123/450"), "2x2 and 2x3"),
    (lambda base: base.board(867254301), "the source has the shape"),
    (lambda base: base.board([[1, 99], [0, 2]]), r"the source: the cell \[0, 1\] is 99"),
    (lambda base: base.board([[1, 33], [0, 2]]), "only blocks and cars"),
    (lambda base: base.matrix("123/456/780"), "not a set"),
    (lambda base: base.board("12/30", moves="rook"), "no move rule"),
    (lambda base: base.board("12/30", metric="cell"), "a metric needs"),
    (lambda base: base.ladder("cold", None), "target must be text"),
    (lambda base: base.multiple(10 ** 30, 2), "n is too large"),
    (lambda base: base.multiple(2.5, 2), "n must be an integer"),
    (lambda base: base.multiple(17, digits=1), "digits must be text"),
    (lambda base: base.sample("board", steps=(1, 5)), "range"),
    (lambda base: base.sample("board", steps=range(5, 5)), "is empty"),
    (lambda base: base.sample("board", steps=5, size="6x6"), "`moves=cars`"),
    (lambda base: base.histogram("englsh"), "english"),
])
def test_bad_input_names_its_cause(base, call, message):
    with pytest.raises(stepbase.InputError, match=message):
        call(base)


def test_without_live_search_only_tables_answer(db, tmp_path):
    base = stepbase.Tablebase(db, live=False)
    assert base.board("123/456/708").via == "table"
    with pytest.raises(stepbase.StorageError, match="no table for"):
        base.board("12/03")
    with pytest.raises(stepbase.Error, match="no database"):
        stepbase.Tablebase(tmp_path / "none.db")


def test_generate_passes_options_and_failures_on(tmp_path):
    db = tmp_path / "new.db"
    summary = stepbase.generate("boards", "--size", "2x3", pieces=range(1, 3), no_distances=True,
                                force=False, db=db)
    assert summary.startswith("wrote 2x3-1")
    assert stepbase.Tablebase(db).tables() == ["2x3-1", "2x3-2"]
    with pytest.raises(stepbase.InputError, match="^board .* row 2 has 1 cell"):
        stepbase.generate("goal", "12/0", db=db)
    with pytest.raises(stepbase.StorageError):
        stepbase.generate("verify", db=tmp_path / "none.db")


def test_the_programs_have_the_packages_version():
    for program in "stepbase", "stepbase-gen":
        assert stepbase.__version__ in subprocess.check_output([program, "--version"], text=True)
