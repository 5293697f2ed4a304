"""Exact answers for sliding boards, smallest multiples and word ladders.

>>> import stepbase
>>> stepbase.Tablebase().board("867/254/301", "123/456/780").steps
31

`generate` stores tables in a file, and a `Tablebase` looks answers up there or searches for them.
"""

from importlib import metadata as _metadata

from ._answers import Answer, Hint, Multiple
from ._arrays import cells, spell
from ._errors import Error, InputError, SampleWarning, StorageError
from ._generate import generate
from ._options import read_words
from ._tablebase import Tablebase

__version__ = _metadata.version("stepbase")
__all__ = ["Answer", "Error", "Hint", "InputError", "Multiple", "SampleWarning", "StorageError",
           "Tablebase", "cells", "generate", "read_words", "spell"]
