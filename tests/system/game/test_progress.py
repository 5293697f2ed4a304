from page import BoardTest, browser, cell, click, devtools, each, text, wait_until

ONE, TWO, THREE = ("10/", "01/"), ("010/", "001/"), ("1000/", "0001/")


def results():
    return [label.partition(", solved ")[2] for label in each("#level-list a", "e.ariaLabel")]


class Progress(BoardTest):
    def slide(self, *cells):
        for start, end in zip(cells, cells[1:]):
            click(cell(start), drag_to=cell(end))

    def go_to(self, level):
        click(f"a[href='#{level}']")
        wait_until(lambda: text("#level").startswith(f"Level {level} "))

    def test_each_result_stays_with_its_puzzle_when_the_pack_is_corrected(self):
        self.open([ONE, TWO, THREE])
        click(cell("a1"))
        self.go_to(2)
        self.slide("b1", "a1", "b1", "c1")
        self.assert_says("2 over par")
        browser.refresh()
        self.assertEqual((text("#level"), text("#best")), ("Level 2 of 3", "3"))
        self.open([THREE, TWO, ("100/", "001/"), ONE], title="Corrected", afresh=False)
        self.assertEqual(results(), ["", "in 3", "", "at par"])
        self.open([ONE], "--moves", "king", afresh=False)
        self.assertEqual(results(), [""])

    def test_results_of_version_1_1_carry_over(self):
        self.open([ONE, TWO, THREE], title="Old")
        # What that version's page stored for this pack, after its first two levels.
        browser.execute_script("localStorage['stepbase/1b4cg64/0'] = '1';"
                               "localStorage['stepbase/1b4cg64/1'] = '3'")
        browser.refresh()
        self.assertEqual(results(), ["at par", "in 3", ""])
        self.open([TWO, THREE], afresh=False)
        self.assertEqual(results(), ["in 3", ""])

    def test_a_half_played_level_outlives_back_and_a_reload(self):
        self.open([THREE, TWO])
        self.slide("a1", "b1", "c1")
        self.go_to(2)
        browser.back()
        wait_until(lambda: text("#level") == "Level 1 of 2")
        self.assertEqual((self.state(), text("#moves")), ("0010/", "2"))
        browser.refresh()
        click("#undo")
        self.assertEqual((self.state(), text("#moves")), ("0100/", "1"))
        self.slide("b1", "c1", "d1")
        browser.refresh()
        self.assertEqual((self.state(), text("#best")), ("1000/", "3"))

    def test_a_second_tab_sees_new_results(self):
        self.open([ONE, TWO])
        first, address = browser.current_window_handle, browser.current_url
        browser.switch_to.new_window("tab")
        browser.get(address)
        click(cell("a1"))
        self.assert_says("Solved")
        browser.close()
        browser.switch_to.window(first)
        wait_until(lambda: (results(), text("#best")) == (["at par", ""], "1"))

    def test_only_a_game_with_no_hint_earns_the_star(self):
        self.open([ONE])
        click("#hint")
        self.assert_says("1 move left")
        browser.refresh()
        click(cell("a1"))
        self.assert_says("with 1 hint")
        self.assertEqual(results(), ["with hints"])
        click("#offer")
        click(cell("a1"))
        self.assertEqual(results(), ["at par"])

    def test_it_plays_with_no_storage(self):
        script = devtools("Page.addScriptToEvaluateOnNewDocument", source="""
            Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }})""")
        self.addCleanup(devtools, "Page.removeScriptToEvaluateOnNewDocument", **script)
        self.open([ONE])
        click(cell("a1"))
        self.assertEqual(text("#tally"), "1 of 1 solved, 1 at par")
