import re

from page import (PHONE, SMALL_PHONE, GameTest, browser, click, devtools, each, find, folder, press,
                  text, touch, wait_until)
from selenium.webdriver import Keys

WORDS = "cold cord card ward warm word worm wore core care bold bolt boat coat cat cot at zinc"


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

    def test_a_player_may_go_back_to_a_first_word_that_is_not_listed(self):
        self.open([("cot", "dog")], words="cat cog dog")
        self.play("cat")
        click("#hint")
        self.assert_says("Try “cot”. 3 moves left")
        self.take_hint()
        self.follow_hints()

    def test_either_apostrophe_will_do(self):
        for listed, typed in "'’", "’'":
            words = "l'an l'as l'os".replace("'", listed)
            self.open([(f"l{listed}an", f"l{listed}os")], words=words)
            self.play(f"l{typed}as", f"L{typed}os")
            self.assert_says("right on par")

    def test_hindi_has_the_letters_of_the_program(self):
        self.open([("धर्म", "कलश")], words="धर्म कर्म कलम कलश")
        self.assertEqual(each("li .tile"), ["ध", "र्", "म"])
        self.follow_hints()

    def test_a_long_word_keeps_to_one_row(self):
        self.open([("internationalisation", "internationalization")], screen=SMALL_PHONE,
                  words="internationalization")
        self.assertEqual(len(set(each("li .tile", "e.offsetTop"))), 1)
        self.assertEqual(each("#stage", "e.scrollWidth - e.clientWidth"), [0])

    def test_a_long_ladder_on_paper_says_where_it_goes_on(self):
        words = ["b" * changed + "a" * (30 - changed) for changed in range(31)]
        self.open([(words[0], words[-1])], words=" ".join(words))
        self.assertIn("continues at 16", "".join(self.printed_pages()))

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
