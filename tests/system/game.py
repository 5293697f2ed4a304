#!/usr/bin/python3
"""Plays the pages of `stepbase pack` in headless Chromium, by mouse, touch and keyboard.

    tests/system/game.py BIN_FOLDER [SCREENSHOT_FOLDER]

Positions are read from the screen, and hints are judged by `stepbase board` and `stepbase ladder`.
"""

import base64
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PHONE = {"width": 375, "height": 667, "mobile": True}
DESKTOP = {"width": 1280, "height": 720, "mobile": False}

WALLED = ("110/0#0/000", "000/0#0/011")
PICTURE = (
    "#10#01#/0110010/0011110/0010110/#00100#/##000##",
    "#00#00#/0110110/0111110/0011100/#00100#/##000##",
)
EIGHT = ("413/726/580", "123/456/780")
FIFTEEN = ("1234/5068/9A7B/DEFC", "1234/5678/9ABC/DEF0")
WORDS = "cold cord card ward warm word worm wore core care bold bolt boat coat cat cot at zinc"


def setUpModule():
    global browser, folder
    scratch = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(scratch.cleanup)
    folder = Path(scratch.name)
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
    browser = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
    unittest.addModuleCleanup(browser.quit)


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


def touch(selector, swipe_to=None):
    devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[middle_of(selector)])
    if swipe_to:
        devtools("Input.dispatchTouchEvent", type="touchMove", touchPoints=[middle_of(swipe_to)])
    devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


def cell(name):
    return f".board button[aria-label^='{name},']"


def wait_until(condition):
    WebDriverWait(browser, 10, poll_frequency=0.02).until(lambda _: condition())


class GameTest(unittest.TestCase):
    puzzle = ""

    def open(self, pairs, *options, title=None, screen=DESKTOP, scheme="light"):
        """Packs the pairs and opens the page. Its own title gives each test its own progress."""
        self.pairs, self.options = pairs, options
        name = self.id().rsplit(".", 1)[1]
        page = folder / f"{name}-{len(list(folder.glob('*.html')))}.html"
        rows = "source\ttarget\n" + "".join(f"{source}\t{target}\n" for source, target in pairs)
        run(STEPBASE, "pack", self.puzzle, "--input", "-", "--output", page,
            "--title", title or name.replace("_", " "), *options, stdin=rows)
        devtools("Emulation.setDeviceMetricsOverride", deviceScaleFactor=1, **screen)
        devtools("Emulation.setTouchEmulationEnabled", enabled=screen["mobile"])
        devtools("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": scheme},
            {"name": "prefers-reduced-motion", "value": "reduce"},
        ])
        browser.get(page.as_uri())

    def tearDown(self):
        if SCREENSHOTS:
            browser.save_screenshot(str(SCREENSHOTS / f"{self.id().split('.', 1)[1]}.png"))
        self.assertEqual(browser.get_log("browser"), [])

    def steps_from(self, state):
        answer = run(STEPBASE, self.puzzle, state, self.pairs[0][1], "--live", "--format", "json",
                     *self.options)
        return json.loads(answer)["steps"]

    def assert_says(self, words):
        # A tap becomes a click some time after the finger lifts.
        try:
            wait_until(lambda: words in text("[aria-live]"))
        finally:
            self.assertIn(words, text("[aria-live]"))

    def assert_fits(self):
        self.assertEqual(each("html", "e.scrollWidth"), [PHONE["width"]])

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
        return run("pdftotext", "-raw", pdf, "-").split("\f")[:-1]


class Boards(GameTest):
    puzzle = "board"

    def state(self):
        """The board, as a screen reader hears it."""
        source = self.pairs[0][0]
        labels = iter(each(".board button", "e.ariaLabel.split(', ')[1]"))
        symbols = {"empty": "0", "wall": "#", "piece": "1"}
        symbols.update({f"piece {kind}": f"{kind:X}" for kind in range(1, 16)})
        return "".join("/" if symbol == "/" else symbols[next(labels)] for symbol in source)

    def take_hint(self):
        start, end = re.search(r"from (\w+) to (\w+)", text("#message")).groups()
        click(cell(start), drag_to=cell(end))

    def stray(self, moves):
        """Makes moves at random, but to no board twice."""
        chance, seen = random.Random(1), {self.pairs[0][1]}
        for _ in range(moves):
            board = self.state()
            seen.add(board)
            answer = run(STEPBASE, "board", board, board, "--hints", "--live", "--format", "json",
                         *self.options)
            following = chance.choice(sorted(
                {hint["state"] for hint in json.loads(answer)["hints"]} - seen))
            pairs = list(zip(board.replace("/", ""), following.replace("/", "")))
            start = next(i for i, (old, new) in enumerate(pairs) if old != new == "0")
            end = next(i for i, (old, new) in enumerate(pairs) if new != old == "0")
            start, end = (f".board button:nth-of-type({i + 1})" for i in (start, end))
            click(start, drag_to=end)
            self.assertEqual(self.state(), following)

    def test_a_mouse_solves_at_par(self):
        self.open([("10/00", "00/01")])
        click(cell("a1"))
        self.assertEqual(len(each(".open")), 2)
        click(cell("b1"))
        click(cell("b1"), drag_to=cell("b2"))
        self.assert_says("Solved in 2 moves, right on par")

    def test_taps_and_swipes_solve_on_a_phone(self):
        self.open([("123/405/786", "123/456/780"), EIGHT], screen=PHONE)
        touch(cell("c2"))
        self.assert_says("Moved 5 from c2 to b2")
        touch(cell("c3"), swipe_to=cell("c1"))
        self.assert_says("Solved")
        touch("#offer")
        wait_until(lambda: text("#level") == "Level 2 of 2")

    def test_the_keyboard_alone_slides_and_goes_on(self):
        self.open([("10/00", "00/01"), WALLED])
        press(Keys.TAB, Keys.SPACE, Keys.UP)
        self.assert_says("edge of the board")
        press(Keys.RIGHT, "u", "h")
        self.assert_says("2 moves left")
        press(Keys.ENTER, Keys.DOWN, Keys.RIGHT)
        self.assert_says("Solved")
        press(Keys.ENTER)
        wait_until(lambda: browser.current_url.endswith("#2"))

    def test_the_keyboard_alone_leaps(self):
        self.open([("100/000/000", "000/001/000")], "--moves", "knight")
        press(Keys.TAB, Keys.ENTER, Keys.RIGHT, Keys.ENTER)
        self.assert_says("too far")
        press(Keys.RIGHT, Keys.DOWN, Keys.ENTER)
        self.assert_says("Solved")

    def test_each_refusal_has_its_reason(self):
        self.open([WALLED])
        click(cell("c3"))
        self.assert_says("no piece on cell c3")
        for end, reason in ("b2", "b2 is a wall"), ("a1", "a1 is occupied"), ("c3", "too far"):
            click(cell("b1"), drag_to=cell(end))
            self.assert_says(reason)
        self.assertEqual((self.state(), text("#moves")), (WALLED[0], "0"))
        self.open([EIGHT])
        click(cell("a1"))
        self.assert_says("blocked")

    def test_hints_for_one_kind_are_shortest_from_anywhere(self):
        for pair, options in (
            (PICTURE, []),
            (("110#10/010#00/000#01", "000#01/001#01/011#00"), ["--moves", "king"]),
            (("1100/0100/0000", "0001/0000/0011"), ["--moves", "knight"]),
            (("111000/", "000111/"), ["--graph", "cycle:6"]),
        ):
            with self.subTest(pair):
                self.open([pair], *options)
                self.stray(3)
                self.follow_hints()

    def test_hints_from_a_whole_table_are_shortest_from_anywhere(self):
        for pair in EIGHT, ("112/0#2/000", "000/2#0/211"):
            with self.subTest(pair):
                self.open([pair])
                self.stray(3)
                self.follow_hints()

    def test_off_the_known_ways_a_hint_offers_to_go_back(self):
        self.open([FIFTEEN])
        for name in "a2 a1 b1 c1 d1 d2 d3 d4 c4 b4 a4 a3 a2 a1 b1 c1 d1 d2 d3 d4".split():
            click(cell(name))
        lost = self.state()
        click("#hint")
        self.assert_says("off the known ways")
        self.assertEqual((self.state(), text("#moves")), (lost, "20"))
        back = int(re.fullmatch(r"Go back (\d+) moves?", text("#offer"))[1])
        click("#offer")
        self.assertEqual(text("#moves"), str(20 - back))
        self.follow_hints()

    def test_undo_and_restart_take_moves_back(self):
        self.open([EIGHT])
        for name in "b3", "a3", "a2":
            click(cell(name))
        click("#undo")
        self.assertEqual((self.state(), text("#moves")), ("413/726/058", "2"))
        click("#restart")
        click("#undo")
        self.assertEqual((self.state(), text("#moves")), (EIGHT[0], "0"))

    def test_progress_and_the_level_outlive_a_reload(self):
        self.open([("10/", "01/"), ("010/", "001/"), WALLED, ("10/", "10/")])
        click(cell("a1"))
        click("#offer")
        wait_until(lambda: text("#level") == "Level 2 of 4")
        for start, end in ("b1", "a1"), ("a1", "b1"), ("b1", "c1"):
            click(cell(start), drag_to=cell(end))
        self.assert_says("2 over par")
        browser.refresh()
        self.assertEqual((text("#level"), text("#best")), ("Level 2 of 4", "3"))
        click("a[href='#4']")
        self.assert_says("Solved in 0 moves")
        self.assertEqual(each("#level-list a", "e.ariaLabel"), [
            "Level 1, par 1, solved at par", "Level 2, par 1, solved in 3", "Level 3, par 6",
            "Level 4, par 0, solved at par",
        ])

    def test_it_plays_with_no_storage(self):
        script = devtools("Page.addScriptToEvaluateOnNewDocument", source="""
            Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }})""")
        self.addCleanup(devtools, "Page.removeScriptToEvaluateOnNewDocument", **script)
        self.open([("10/", "01/")])
        click(cell("a1"))
        self.assertEqual(text("#tally"), "1 of 1 solved, 1 at par")

    def test_boards_fit_a_phone_in_the_dark(self):
        huge = "/".join(["1" + "0" * 63] + ["0" * 64] * 63)
        self.open([(huge, "01" + huge[2:])], screen=PHONE)
        self.assert_fits()
        self.open([PICTURE], screen=PHONE, scheme="dark")
        self.assert_fits()
        self.assertGreaterEqual(min(each("button:not([hidden], nav *)", "e.offsetHeight")), 44)
        paper = find("body").value_of_css_property("background-color")
        self.assertLess(max(map(int, re.findall(r"\d+", paper))), 64)

    def test_it_prints_a_worksheet_and_a_key_in_black(self):
        self.open([("123/405/786", "123/456/780"), WALLED], scheme="dark")
        sheet, key = self.printed_pages()
        self.assertRegex(sheet, r"(?s)1 par 2.*2 par 6")
        self.assertNotIn("Undo", sheet)
        self.assertRegex(key, r"(?s)^Answer key.*1 c2–b2 c3–c2")
        devtools("Emulation.setEmulatedMedia", media="print",
                 features=[{"name": "prefers-color-scheme", "value": "dark"}])
        self.assertEqual(each(".key", "getComputedStyle(e).color"), ["rgb(0, 0, 0)"])


class Ladders(GameTest):
    puzzle = "ladder"

    def open(self, pairs, *options, words=WORDS, **settings):
        (folder / "words.txt").write_text("\n".join(words.split()) + "\n", encoding="utf-8")
        super().open(pairs, "--words", "words.txt", "--pattern", ".+", *options, **settings)

    def state(self):
        return each("li .word", "e.ariaLabel")[-1]

    def take_hint(self):
        press(Keys.ENTER)

    def play(self, *words):
        for word in words:
            devtools("Input.insertText", text=word)
            press(Keys.ENTER)

    def test_the_keyboard_alone_solves_at_par(self):
        self.open([("cold", "warm")])
        press("CORD\n", "card\n", " ward \n", "warm\n")
        self.assert_says("Solved in 4 moves, right on par")
        self.assertEqual(each(".changed"), list("rawm"))

    def test_touch_solves_on_a_phone(self):
        self.open([("cold", "card")], screen=PHONE, scheme="dark")
        for word, news in ("cord", "Played"), ("card", "Solved"):
            touch(".entry")
            wait_until(lambda: each("input:focus"))
            devtools("Input.insertText", text=word)
            touch(".rung button")
            self.assert_says(news)
        self.assert_fits()

    def test_each_refusal_has_its_reason(self):
        self.open([("cold", "warm")])
        for word, reason in (
            ("", "Type a word first"), ("cold", "same word"), ("cat", "has 3 letters"),
            ("card", "changes 2 letters"), ("colx", "not in the word list"),
        ):
            self.play(word)
            self.assert_says(reason)
        self.open([("cat", "cold")], "--moves", "edit")
        for word, reason in ("c", "needs 2 to 4"), ("boat", "changes 2 letters"):
            self.play(word)
            self.assert_says(reason)
        self.assertEqual(text("#moves"), "0")

    def test_a_refusal_shows_above_a_phones_keyboard(self):
        self.open([("cold", "warm")], screen={**PHONE, "height": 340})
        touch(".entry")
        wait_until(lambda: each("input:focus"))
        self.play("zinc")
        bottom = "return document.getElementById('message').getBoundingClientRect().bottom"
        wait_until(lambda: browser.execute_script(bottom) <= 340)
        self.assert_says("changes 4 letters")

    def test_hints_are_shortest_after_wrong_words(self):
        self.open([("cold", "warm")])
        self.play("bold", "bolt", "boat")
        self.follow_hints()
        self.open([("coat", "warm")], "--moves", "edit")
        self.play("cat", "at")
        self.follow_hints()

    def test_hints_keep_to_familiar_words(self):
        for familiar in "cord card ward", "cord word worm":
            (folder / "familiar.txt").write_text(f"bold cold warm {familiar}".replace(" ", "\n"))
            self.open([("worm", "warm")], "--familiar", "familiar.txt")
            self.play("word", "cord", "cold")
            for word in familiar.split()[:2]:
                click("#hint")
                self.assert_says(f"Try “{word}”")
                self.take_hint()

    def test_a_dead_end_offers_to_go_back(self):
        self.open([("cot", "dog")], words="cat cog dog")
        self.play("cat")
        click("#hint")
        self.assert_says("No ladder leads")
        click("#offer")
        self.follow_hints()

    def test_a_letter_is_a_cluster_in_the_lists_language(self):
        self.open([("kız", "kiş")], "--language", "tr", words="kız kış kiş")
        self.play("KIS\u0327", "KİŞ")
        self.assert_says("Solved")
        self.open([("किला", "केला")], words="किला कोला केला")
        self.assertEqual(each("li .tile"), ["कि", "ला"])
        self.play("कोला")
        self.follow_hints()

    def test_words_and_the_title_stay_text(self):
        title = "</title></script><img src=x> & {data}"
        self.open([("<b>", "<'&")], words="<b> <i> <i& <'& <\"&", title=title)
        self.play("<i>", "<i&", '<"&')
        self.follow_hints()
        self.assertEqual((browser.title, text("h1")), (title, title))
        self.assertIn("<b> → <i>", self.printed_pages()[-1])
        self.assertEqual(each("img, i, main b"), [])
        self.open([("__proto_x", "__prota__")], words="__proto__ __prota__ __proto_y constructor")
        self.play("__proto_y")
        self.follow_hints()

    def test_a_year_of_levels_is_listed_and_printed(self):
        words = [f"{a}{b}{c}" for a in "bcdfgh" for b in "aeiou" for c in "bcdfghjklmnpq"]
        self.open([(word, "zap") for word in words[:365]], words=" ".join([*words, "zap"]),
                  screen=PHONE)
        click("#browse")
        self.assert_fits()
        click("a[href='#365']")
        wait_until(lambda: text("#level") == "Level 365 of 365")
        self.assertTrue(find(".ladder").is_displayed())

        pages = self.printed_pages()
        key = next(i for i, page in enumerate(pages) if page.startswith("Answer key"))
        self.assertLessEqual(len(pages), 16)
        self.assertEqual("".join(pages[key:]).count("→ zap"), 365)
        numbers = []
        for page in pages[:key]:
            headings = re.findall(r"(\d+) par \d", page)
            self.assertGreaterEqual(re.sub(r"\s", "", page).count("zap"), len(headings))
            numbers += map(int, headings)
        self.assertEqual(sorted(numbers), list(range(1, 366)))


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 3:
        sys.exit(__doc__)
    STEPBASE = Path(sys.argv[1]).resolve() / "stepbase"
    SCREENSHOTS = Path(sys.argv[2]).resolve() if len(sys.argv) == 3 else None
    if SCREENSHOTS:
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    unittest.main(argv=sys.argv[:1])
