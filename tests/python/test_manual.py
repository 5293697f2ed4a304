import doctest
import os
import re
import shlex
import socket
import sqlite3
import subprocess
import time
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path

import pytest

DOCS = Path(__file__).resolve().parents[2] / "docs"


def test_the_python_page_shows_real_output(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    failed, tried = doctest.testfile(str(DOCS / "python.md"), module_relative=False)
    assert failed == 0 and tried > 20
    assert Path("distances.png").read_bytes().startswith(b"\x89PNG")


@pytest.fixture
def datasette(db, tmp_path):
    """Gives the text of a page, from the command in the manual."""
    (tmp_path / "stepbase.db").symlink_to(db)
    command = re.search(r"^datasette [^`]*", (DOCS / "sql.md").read_text(), re.MULTILINE)[0]
    command = command.replace("\\\n", "").replace(
        "/usr/local/lib/stepbase/stepbase", os.environ["STEPBASE_EXTENSION"])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def page(path):
        with opener.open(f"http://127.0.0.1:{port}/stepbase{path}") as response:
            return response.read().decode()

    with subprocess.Popen([*shlex.split(command), "--port", str(port)], cwd=tmp_path) as server:
        try:
            while server.poll() is None:
                try:
                    page("")
                    break
                except urllib.error.HTTPError:
                    raise
                except urllib.error.URLError:
                    time.sleep(0.1)
            yield page
        finally:
            server.terminate()


def test_every_view_loads_and_filters_in_datasette(db, datasette):
    plain = sqlite3.connect(db)
    views = [name for name, in plain.execute("SELECT name FROM about")]
    assert "board_distances" in views
    for view in views:
        assert view in datasette(f"/{view}")
        rows = plain.execute(f"SELECT * FROM {view} LIMIT 1")
        for (column, *_), value in zip(rows.description, rows.fetchone() or ()):
            if value is not None and not isinstance(value, float):
                query = urllib.parse.urlencode({f"{column}__exact": value, "_nocount": 1})
                assert 'class="rows-and-columns"' in datasette(f"/{view}?{query}"), (view, column)
    assert "144 rows" in datasette("/board_distances?steps=20")
