import json
import random
import re

from page import (PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, BoardTest, browser, cell, click, devtools,
                  each, find, finger, folder, middle_of, press, run, text, touch, wait_until)
from selenium.webdriver import Keys

WALLED = ("110/0#0/000", "000/0#0/011")
PICTURE = (
    "#10#01#/0110010/0011110/0010110/#00100#/##000##",
    "#00#00#/0110110/0111110/0011100/#00100#/##000##",
)
EIGHT = ("413/726/580", "123/456/780")
WILD = ("123/456/780", "???/???/??1")
FIFTEEN = ("1234/5068/9A7B/DEFC", "1234/5678/9ABC/DEF0")


class Boards(BoardTest):
    def take_hint(self):
        start, end = re.search(r"from (\w+) to (\w+)", text("#message")).groups()
        click(cell(start), drag_to=cell(end))

    def stray(self, moves):
        """Makes moves at random, but to no board twice."""
        chance, seen = random.Random(1), {self.pairs[0][1]}
        for _ in range(moves):
            board = self.state()
            seen.add(board)
            answer = run("stepbase", "board", board, board, "--hints", "--live", "--format", "json",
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
        touch(cell("c3"), cell("c1"))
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

    def test_hints_from_a_search_are_shortest_from_anywhere(self):
        for pair in FIFTEEN, ("1122/1022/3310/3300", "1122/1122/3300/3300"), WILD:
            with self.subTest(pair):
                self.open([pair])
                self.stray(10)
                self.follow_hints()

    def test_a_hint_that_may_not_be_the_shortest_says_so_and_leads_on(self):
        goal = "12345/6789A/BCDEF/GHIJK/LMNO0"
        self.open([("12345/6789A/BCDEF/GHIJK/LMN0O", goal)])
        browser.execute_script("""
            let seed = 1, gap = 23;
            for (let tap = 0; tap < 1500; tap++) {
              seed = seed * 48271 % 2147483647;
              const next = gap + [-1, 1, -5, 5][seed % 4];
              if (next >= 0 && next < 24 && Math.abs(next % 5 - gap % 5) < 2) {
                document.querySelectorAll('.board button')[gap = next].click();
              }
            }""")
        left = []
        for _ in range(2):
            click("#hint")
            self.assert_says("may not be the shortest")
            left.append(int(re.search(r"At most (\d+) moves", text("#message"))[1]))
            self.take_hint()
        self.assertLess(left[1], left[0])

    def test_the_ring_stays_where_the_arrows_start(self):
        self.open([EIGHT])
        self.assertNotIn("picks", text("#keys"))
        press(Keys.TAB, Keys.DOWN, Keys.DOWN, Keys.RIGHT)
        for arrow, ringed in (Keys.LEFT, "a3"), (Keys.UP, "a2"), (Keys.RIGHT, "b2"):
            press(Keys.ENTER, arrow)
            self.assertEqual(each(":focus", "e.ariaLabel.slice(0, 2)"), [ringed])
        self.assertEqual(self.state(), "413/026/758")

    def test_a_drag_that_comes_back_is_no_move_and_a_tap_may_drift(self):
        self.open([EIGHT], screen=PHONE)
        tile = middle_of(cell("b3"))
        finger(tile, middle_of(cell("c3")), {**tile, "x": tile["x"] + 3})
        finger(tile, {**tile, "y": tile["y"] - 13})
        self.assert_says("Moved 8 from b3 to c3")
        self.assertEqual((text("#moves"), each(".home")), ("1", []))

    def test_a_target_with_wildcards_shows_what_matters(self):
        self.open([WILD], screen=PHONE)
        self.assertEqual((each(".home"), len(each("#goal .any"))), (["1"], 8))
        self.assert_key_is_accepted()

    def test_a_torus_is_a_grid(self):
        self.open([("120000000000/", "000200001000/")], "--graph", "torus:3x4", scheme="dark")
        rows = each(".board button", "e.offsetTop")
        self.assertEqual(rows, sorted(4 * list(set(rows))))
        click("#hint")
        self.assert_says("moves left")
        self.take_screenshot("-hint")
        self.follow_hints()
        self.assert_key_is_accepted()

    def test_a_graph_has_the_names_of_its_vertices(self):
        (folder / "trees.csv").write_text(
            "source,target\nAsh,Birch\nBirch,Pine & yew\nPine & yew,Douglas fir\n"
            "Douglas fir,Elm\nElm,Birch\n")
        self.open([("12000/", "00021/")], "--graph", "trees.csv", screen=PHONE)
        self.assertEqual(each(".board .names text"),
                         ["Ash", "Birch", "Pine & yew", "Douglas fir", "Elm"])
        click(cell("Birch"), drag_to=cell("Elm"))
        self.assert_says("from Birch to Elm")
        self.assert_key_is_accepted()

    def test_the_worksheets_example_is_a_legal_move(self):
        for moves in "slide", "king", "knight":
            self.open([("100/000/000", "000/001/000")], "--moves", moves)
            example = re.search(r"this:\s(\S+)\.", self.printed_pages()[0])[1]
            verdict = run("stepbase", "check", "board", "100/000/000", "0??/???/???", "--solution",
                          "-", *self.options, stdin=example)
            self.assertTrue(json.loads(verdict)["valid"], example)

    def test_all_is_in_view_on_the_smallest_screens(self):
        for screen in SMALL_PHONE, PHONE_ON_ITS_SIDE:
            for pair in PICTURE, ("12345678/9ABCDE0F", "12345678/9ABCDEF0"):
                self.open([pair], screen=screen)
                self.take_screenshot(f"-{screen['width']}-{len(pair[0])}")
                self.assert_fits()
                self.assertEqual(len(set(each("dt", "e.offsetHeight"))), 1)
                bottom = each(".board", "e.getBoundingClientRect().bottom")[0]
                self.assertLessEqual(bottom, screen["height"])

    def test_undo_and_restart_take_moves_back(self):
        self.open([EIGHT])
        for name in "b3", "a3", "a2":
            click(cell(name))
        click("#undo")
        self.assertEqual((self.state(), text("#moves")), ("413/726/058", "2"))
        click("#restart")
        click("#undo")
        self.assertEqual((self.state(), text("#moves")), (EIGHT[0], "0"))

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
