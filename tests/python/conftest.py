import json
import subprocess

import pytest

import stepbase


@pytest.fixture(scope="session")
def db(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "a file's name.db"
    stepbase.generate(db=path)
    stepbase.generate("goal", "123/456/780", db=path)
    return path


@pytest.fixture
def base(db):
    return stepbase.Tablebase(db)


@pytest.fixture
def program(db):
    """The JSON lines of the `stepbase` that the wheel installed."""
    def run(*arguments):
        output = subprocess.run(["stepbase", *arguments, "--db", db, "--format", "json"],
                                capture_output=True, check=True, text=True).stdout
        return [json.loads(line) for line in output.splitlines()]
    return run
