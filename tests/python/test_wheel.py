from importlib.resources import files

import pytest


@pytest.mark.parametrize("library", ["pybind11", "libre2-dev", "libgmp-dev"])
def test_it_has_the_notices_of_its_libraries(library):
    assert "Copyright" in (files("stepbase") / "notices" / f"{library}.txt").read_text()
