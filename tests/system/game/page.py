"""One Chromium for all the tests, and the ways to act on its page and to read it."""

import atexit
import base64
import json
import os
import re
import string
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

SMALL_PHONE = {"width": 320, "height": 568, "mobile": True}
PHONE_ON_ITS_SIDE = {"width": 568, "height": 320, "mobile": True}
PHONE = {"width": 375, "height": 667, "mobile": True}
DESKTOP = {"width": 1280, "height": 720, "mobile": False}

scratch = tempfile.TemporaryDirectory()
atexit.register(scratch.cleanup)
folder = Path(scratch.name)


def start_chromium():
    options = webdriver.ChromeOptions()
    for flag in (
        "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
        "--disable-background-networking", "--disable-component-update",
        f"--user-data-dir={folder / 'profile'}",
    ):
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium will not start as root without it
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    chromium = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
    atexit.register(chromium.quit)
    return chromium


browser = start_chromium()


def run(*command, stdin=None):
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, encoding="utf-8")
    if done.returncode > 1:
        raise AssertionError(done.stderr)
    return done.stdout


def devtools(command, **parameters):
    return browser.execute_cdp_cmd(command, parameters)


def find(selector):
    return browser.find_element(By.CSS_SELECTOR, selector)


def each(selector, expression="e.textContent"):
    """The value of a JavaScript expression for every element `e` that the selector matches."""
    return browser.execute_script(
        f"return [...document.querySelectorAll(arguments[0])].map(e => {expression})", selector)


def text(selector):
    """Without the marks that isolate a word's direction."""
    return re.sub("[\u2068\u2069]", "", each(selector)[0])


def press(*keys):
    ActionChains(browser).send_keys(*keys).perform()


def middle_of(selector):
    return each(selector, """(e.scrollIntoView({block: 'nearest'}), e = e.getBoundingClientRect(),
                              {x: e.x + e.width / 2, y: e.y + e.height / 2})""")[0]


def click(selector, drag_to=None):
    start = middle_of(selector)
    end = middle_of(drag_to) if drag_to else start
    mouse = {"button": "left", "clickCount": 1}
    devtools("Input.dispatchMouseEvent", type="mousePressed", **mouse, **start)
    if drag_to:
        devtools("Input.dispatchMouseEvent", type="mouseMoved", button="left", **end)
    devtools("Input.dispatchMouseEvent", type="mouseReleased", **mouse, **end)


def finger(*points):
    """Touches the first point, moves through the others, and lifts."""
    for at, point in enumerate(points):
        devtools("Input.dispatchTouchEvent", type="touchMove" if at else "touchStart",
                 touchPoints=[point])
    devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


def touch(*selectors):
    finger(*map(middle_of, selectors))


def cell(name):
    return f".board button[aria-label^='{name},']"


def wait_until(condition):
    WebDriverWait(browser, 10, poll_frequency=0.02).until(lambda _: condition())


def pack(puzzle, pairs, *options):
    """Gives the address of a new page."""
    page = folder / f"{len(list(folder.glob('*.html')))}.html"
    rows = "source\ttarget\n" + "".join(f"{source}\t{target}\n" for source, target in pairs)
    run("stepbase", "pack", puzzle, "--input", "-", "--output", page, *options, stdin=rows)
    return page.as_uri()


class GameTest(unittest.TestCase):
    puzzle = ""

    def open(self, pairs, *options, title="Puzzles", screen=DESKTOP, scheme="light", afresh=True):
        self.pairs, self.options, self.screen = pairs, options, screen
        address = pack(self.puzzle, pairs, "--title", title, *options)
        if afresh and browser.current_url.startswith("file:"):
            browser.execute_script("try { localStorage.clear() } catch {}")
        devtools("Emulation.setDeviceMetricsOverride", deviceScaleFactor=1, **screen)
        devtools("Emulation.setTouchEmulationEnabled", enabled=screen["mobile"])
        devtools("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": scheme},
            {"name": "prefers-reduced-motion", "value": "reduce"},
        ])
        browser.get(address)

    def take_screenshot(self, detail=""):
        if shots := os.environ.get("SCREENSHOTS"):
            browser.save_screenshot(f"{shots}/{self.id().split('.', 1)[1]}{detail}.png")

    def tearDown(self):
        self.take_screenshot()
        self.assertEqual(browser.get_log("browser"), [])

    def steps_from(self, state):
        answer = run("stepbase", self.puzzle, state, self.pairs[0][1], "--live", "--format", "json",
                     *self.options)
        return json.loads(answer)["steps"]

    def assert_says(self, words):
        # A tap becomes a click some time after the finger lifts.
        try:
            wait_until(lambda: words in text("[aria-live]"))
        finally:
            self.assertIn(words, text("[aria-live]"))

    def assert_fits(self):
        self.assertEqual(each("html", "e.scrollWidth"), [self.screen["width"]])

    def follow_hints(self):
        """Every hint must count the steps as the program does, and bring the goal one nearer."""
        for steps in range(self.steps_from(self.state()), 0, -1):
            click("#hint")
            self.assert_says(f". {steps} move")
            self.take_hint()
            self.assertEqual(self.steps_from(self.state()), steps - 1)
        self.assert_says("Solved")

    def printed_pages(self):
        pdf = folder / "worksheet.pdf"
        pdf.write_bytes(base64.b64decode(devtools("Page.printToPDF")["data"]))
        if shots := os.environ.get("SCREENSHOTS"):
            run("pdftoppm", "-png", "-r", "60", "-l", "2", pdf, f"{shots}/{self.id()}-print")
        return run("pdftotext", "-raw", pdf, "-").split("\f")[:-1]


class BoardTest(GameTest):
    puzzle = "board"

    def state(self):
        """The board, as a screen reader hears it."""
        source = self.pairs[0][0]
        labels = iter(each(".board button", "e.ariaLabel.split(', ')[1]"))
        symbols = {"empty": "0", "wall": "#", "piece": "1"}
        symbols.update({f"piece {kind}": f"{kind:X}" for kind in range(1, 16)})
        symbols.update({f"piece {letter}": letter for letter in string.ascii_uppercase})
        return "".join("/" if symbol == "/" else symbols[next(labels)] for symbol in source)

    def assert_key_is_accepted(self):
        """The first puzzle's line of the printed key must be a shortest solution."""
        key = next(page for page in self.printed_pages() if page.startswith("Answer key"))
        verdict = run("stepbase", "check", "board", *self.pairs[0], "--solution", "-",
                      *self.options, stdin=key[key.index("\n1 "):])
        self.assertTrue(json.loads(verdict)["optimal"], key)
