import re
from collections import Counter

from page import (DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, BoardTest, cell, click, each,
                  press, text, touch)
from selenium.webdriver import Keys

JAM = ("000B/AA0B/0000/00DD", "????/??AA/????/????")
RUSH_HOUR = ("IBB#00/I00LDD/JAAL00/J0KEEM/FFK00M/GGHHHM",
             "??????/??????/????AA/??????/??????/??????")
KLOTSKI = ("BAAC/BAAC/DFFE/DGHE/I00J", "????/????/????/?AA?/?AA?")
CORNER = ("A00/000/00B", "???/???/?A?")
SHAPES = ("AA0B/A00B/0C00/D00#", "??AA/??A?/0???/C???")


class Blocks(BoardTest):
    def take_hint(self):
        """Taps the piece, and then the empty cell on which the hint's ghost ends."""
        piece, legs = re.search(r"Move (\w) ([^.]*)", text("#message")).groups()
        leap = Counter()
        for way, cells in re.findall(r"(\w+) (\d)", legs):
            leap[way] += int(cells)
        right, down = (leap[more] - leap[less]
                       for more, less in (("right", "left"), ("down", "up")))
        rows = self.state().split("/")
        x, y = next((x + right, y + down) for y, row in enumerate(rows) for x, own in enumerate(row)
                    if own == piece and rows[y + down][x + right] == "0")
        click(cell(f"{'abcdefgh'[x]}{y + 1}"))

    def test_cars_are_dragged_along_their_way_and_stop_at_others(self):
        self.open([JAM], "--moves", "cars")
        click(cell("a2"), drag_to=cell("d2"))
        self.assertEqual((self.state(), text("#moves")), ("000B/0AAB/0000/00DD", "1"))
        click(cell("b2"), drag_to=cell("b4"))
        self.assert_says("only along its length")
        click(cell("c2"), drag_to=cell("b2"))
        self.assertEqual((self.state(), text("#moves")), (JAM[0], "0"))
        for start, end in ("d4", "c3"), ("d1", "d3"), ("b2", "d2"):
            click(cell(start), drag_to=cell(end))
        self.assert_says("Solved in 3 moves, right on par")

    def test_a_finger_takes_a_block_round_a_corner_and_the_metric_counts(self):
        for metric, moves in ("cell", "3"), ("line", "2"), ("piece", "1"):
            self.open([CORNER], "--moves", "blocks", "--metric", metric, screen=PHONE)
            touch(cell("a1"), cell("a3"), cell("b3"))
            self.assert_says("right on par")
            self.assertEqual(text("#moves"), moves)

    def test_the_keyboard_alone_solves_at_par(self):
        self.open([JAM], "--moves", "cars")
        press(Keys.TAB, *3 * [Keys.DOWN], Keys.ENTER, Keys.LEFT, Keys.ENTER)
        press(Keys.UP, Keys.UP, Keys.RIGHT, Keys.RIGHT, Keys.ENTER, Keys.UP)
        self.assert_says("blocked that way")
        press(Keys.DOWN, Keys.DOWN, Keys.ESCAPE, Keys.UP, *3 * [Keys.LEFT], Keys.SPACE)
        press(Keys.RIGHT, Keys.RIGHT)
        self.assert_says("Solved in 3 moves, right on par")

    def test_hints_are_shortest_off_the_packs_solution(self):
        for pair, moves, start, end in ((JAM, "cars:cell", "a2", "b2"),
                                        (SHAPES, "blocks:line", "a4", "c4")):
            self.open([pair], "--moves", moves)
            click(cell(start), drag_to=cell(end))
            self.follow_hints()

    def test_a_hint_gives_each_leg_of_the_way_round(self):
        self.open([("A#0/0#0/000", "??A/???/???")], "--moves", "blocks")
        click("#hint")
        self.assert_says("Move A down 2, then right 2, then up 2. 1 move left")
        self.assertEqual(len(each(".arrow")), 3)

    def test_cells_that_must_be_cleared_are_marked_over_their_pieces(self):
        self.open([("AAB0/CCD0/0000", "00??/0???/????")], "--moves", "blocks")
        self.assertEqual(len(each(".board .block ~ .clear")), 3)
        self.assertIn("must end up empty", text("#rule"))

    def test_the_classics_fit_every_screen_and_have_exact_hints(self):
        for screen in SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, DESKTOP:
            for pair, moves, start, end in ((RUSH_HOUR, "cars", "f4", "f3"),
                                            (KLOTSKI, "blocks", "c4", "c5")):
                self.open([pair], "--moves", moves, screen=screen,
                          scheme="dark" if screen is PHONE else "light")
                click(cell(start), drag_to=cell(end))
                click("#hint")
                self.assert_says(f". {self.steps_from(self.state())} moves left.")
                self.assert_fits()
                self.assertGreater(len(each(".board .exit")), 0)
                self.take_screenshot(f"-{moves}-{screen['width']}")

    def test_the_printed_key_is_a_shortest_solution(self):
        for pair, moves in ((JAM, "cars:cell"), (SHAPES, "blocks:line"), (KLOTSKI, "blocks"),
                            (RUSH_HOUR, "cars")):
            self.open([pair], "--moves", moves)
            self.assert_key_is_accepted()
