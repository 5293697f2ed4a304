#!/usr/bin/python3
"""Plays the pages of `stepbase pack` in headless browsers, by mouse, touch and keyboard.

    tests/system/game.py BIN_FOLDER [SCREENSHOT_FOLDER [TEST_PATTERN]]

Positions are read from the screen, and hints are judged by `stepbase board` and `stepbase ladder`.
"""

import os
import sys
import unittest
from pathlib import Path

if not 2 <= len(sys.argv) <= 4:
    sys.exit(__doc__)
os.environ["PATH"] = f"{Path(sys.argv[1]).resolve()}:{os.environ['PATH']}"
if len(sys.argv) > 2:
    Path(sys.argv[2]).mkdir(parents=True, exist_ok=True)
    os.environ["SCREENSHOTS"] = str(Path(sys.argv[2]).resolve())
folder = str(Path(__file__).resolve().with_suffix(""))
unittest.main(None, argv=["game", "discover", "-s", folder, "-k", *(sys.argv[3:] or ["*"])])
