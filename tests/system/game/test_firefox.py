"""A play-through of each type of puzzle in Firefox, by WebDriver's own actions."""

import os
import subprocess
import unittest
from pathlib import Path

from page import cell, folder, pack
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.firefox.service import Service
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[3]


class Firefox(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        tools = ROOT / "build-firefox"
        subprocess.run([ROOT / "scripts/packages", "firefox"], check=True)
        subprocess.run([ROOT / "scripts/conda-env", tools, "geckodriver"], check=True)
        options = webdriver.FirefoxOptions()
        options.binary_location = "/usr/lib/firefox-esr/firefox-esr"
        options.add_argument("--headless")
        options.set_preference("ui.prefersReducedMotion", 1)
        service = Service(str(tools / "bin/geckodriver"), log_path=str(folder / "geckodriver.log"))
        cls.firefox = webdriver.Firefox(service=service, options=options)
        cls.addClassCleanup(cls.firefox.quit)

    def tearDown(self):
        if shots := os.environ.get("SCREENSHOTS"):
            self.firefox.save_screenshot(f"{shots}/{self.id().split('.', 1)[1]}.png")

    def find(self, selector):
        return self.firefox.find_element(By.CSS_SELECTOR, selector)

    def assert_says(self, words):
        WebDriverWait(self.firefox, 10, 0.02).until(lambda _: words in self.find("#message").text)

    def drag(self, start, end):
        ActionChains(self.firefox, duration=0).drag_and_drop(
            self.find(cell(start)), self.find(cell(end))).perform()

    def test_a_hindi_ladder_is_won_by_its_hints(self):
        (folder / "hindi.txt").write_text("धर्म\nकर्म\nकलम\nकलश\n", encoding="utf-8")
        self.firefox.get(pack("ladder", [("धर्म", "कलश")], "--words", "hindi.txt"))
        for steps in 3, 2, 1:
            self.find("#hint").click()
            self.assert_says(f"{steps} move")
            self.find("input").send_keys(Keys.ENTER)
        self.assert_says("in 3 moves")

    def test_cars_are_dragged_and_the_game_outlives_a_reload(self):
        self.firefox.get(pack("board", [("000B/AA0B/0000/00DD", "????/??AA/????/????")],
                              "--moves", "cars"))
        self.drag("d4", "a4")
        self.firefox.refresh()
        self.find("#hint").click()
        self.assert_says("B down 2. 2 moves left")
        self.drag("d1", "d3")
        self.drag("b2", "d2")
        self.assert_says("in 3 moves")

    def test_tiles_are_clicked_and_hints_come_from_a_search(self):
        self.firefox.get(pack("board", [("1234/5678/9A0B", "1234/5678/9AB0")]))
        cells = "c2 c1 b1 a1 a2 a3 b3 b2 c2 c1 d1 d2".split()
        for name in cells:
            self.find(cell(name)).click()
        self.find("#hint").click()
        self.assert_says("13 moves left.")
        for name in [*cells[-2::-1], "c3", "d3"]:
            self.find(cell(name)).click()
        self.assert_says("in 25 moves")
