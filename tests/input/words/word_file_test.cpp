#include "input/words/word_file.hpp"

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;
using namespace std::string_literals;

// The words of a file, by length, joined with '|'; or the error.
std::string words_in(const std::string& bytes, const std::string& name = "words.txt",
                     const WordFileOptions& options = {}) {
  const Scratch folder;
  std::vector<std::string> words;
  const std::string error = error_of([&] {
    const WordList list = read_word_file(folder.write(name, bytes), options);
    for (const int length : list.lengths()) {
      std::ranges::copy(list.words(length), std::back_inserter(words));
    }
  });
  return error == "no error" ? joined(words, "|") : error;
}

TEST(WordFile, EveryOrdinaryFormGivesTheCleanList) {
  for (const std::string& text :
       {"cat\ncot\ndog\n"s,
        "cat\r\ncot\r\ndog"s,
        "cat\rcot\rdog\r"s,
        "\xEF\xBB\xBF"
        "cat\n\n cot \t\nDOG\ncat\n\x1A"s,
        "\xFF\xFE"
        "c\0a\0t\0\r\0\n\0c\0o\0t\0\n\0d\0o\0g\0"s,
        "\xFE\xFF\0c\0a\0t\0\n\0c\0o\0t\0\n\0d\0o\0g"s,
        "# my list\n// more\ncat\ncot # small\ndog\n"s,
        "Club Word List (2024)\n\nCAT\nCOT\nDOG\n"s,
        "Three letters:\n=====\ncat\ncot\ndog\n"s,
        "my favourite words\n\ncat\ncot\ndog\n"s,
        "Our Pets\n\ncat,a pet\ncot,a bed\ndog,a pet\n"s,
        "Three letters:\nCAT a small pet\nCOT a small bed\nDOG a loud pet\n"s,
        "Spelling words\n\ncat 12\ncot 9\ndog 5\n"s,
        "Scrabble Words (2019)\nCAT a small pet\nCOT a small bed\nDOG a loud pet\n"s,
        "id word list\n1 cat A\n2 cot A\n3 dog B\n"s,
        "Club Word List\n1. cat\n2. cot\n3. dog\n"s,
        "My Word List\n\ncat 12 0.3%\ncot 9 0.2%\ndog 5 0.1%\n"s,
        "Three Letter Words\nword\tpos\tcount\ncat\tn\t9\ncot\tn\t8\ndog\tv\t7\n"s,
        "3\ncat\ncot\ndog\n"s,
        "cat 12\ncot 1,024\ndog 0.5\n"s,
        "   12 cat\n    3 cot\n    1 dog\n"s,
        "1. cat\n2. cot\n3. dog\n"s,
        "cat\ta pet, furry\ncot\ta \"bed\ndog\tbarks\n"s,
        "cat\t\"pet\ncot\tbed\ndog\t12\"\n"s,
        "CAT a small pet; a \"puss\"\nCOT a small bed; a \"crib\"\nDOG a loud pet; a \"cur\"\n"s,
        "#,Word\n1,cat\n2,cot\n3,dog\n"s,
        "id;word\n;cat\n; a remark\n;cot\n3;dog\n"s,
        "cat;50\ncot;25\ndog;50\n"s,
        "1,cat,9\n2,cot,8\n3,dog,7\n"s,
        "cat - a pet\ncot - a bed\ndog - a pet\n"s,
        "cat: a pet, furry\ncot: bed\ndog: pet\n"s,
        "CAT a pet [n -S]\nCOT a small bed, low [n -S]\nDOG to follow [v]\n"s,
        "cat,noun\ncot,noun\ndog,verb\n"s,
        "Export,,\nRank,Word,Count\n1,cat,5\n,,\n2,\"cot\",4\n3,dog,3\n"s,
        "rank word count\n1 cat 5\n2 cot 4\n3 dog 3\n"s,
        "word,meaning\ncat,\"a pet\nthat purrs\"\ncot,bed\ndog,pet\n"s,
        "id,def,word\n1,\"a small\nbed\",cot\n2,a pet,cat\n3,a pet,dog\n"s,
        "rank\tpos\tword\tdef\n1\t\tcat\t\"a pet\" of sorts\n2\tn\tcot\tbed\n3\t\tdog\n"s,
        "id\tword\n\tcat\n\tcot\n3\tdog\n"s,
        "7\tcat\n\tcot\n\tdog\n"s,
        "\tcat\n\tcot\n\tdog\n"s,
        "word,note\ncat,\ncot,\ndog,a pet\n"s,
        "Word List\n\"Word\", \"Pos\"\n\"cat\", \"n\"\n\"cot\", \"n\"\n\"dog\", \"v\"\n"s,
        "sep=|\r\ncat|a, b\r\ncot|c; d\r\ndog|e\r\n"s,
        "CAT;50;A pet\nCOT;40\nDOG;60;Pet\n"s,
        "1,cat\n2,cot\n3,\n4,\n5,dog\n"s,
        "1,900,cat\n2,800,cot\n3,700,dog\n"s,
        "{\"word\": \"cat\"}\n\n{\"word\": \"cot\"}\n\"dog\"\n"s,
        R"({"1": "cat", "2": "cot", "3": "dog"})"s,
        R"([[1, "cat"], [2, "cot"], [3, "dog"]])"s,
        "cat, cot, dog\n"s,
        "cat cot dog"s,
        "// pets\n```json\n[\"cat\", \"cot\", \"dog\"]\n```\n"s,
        "cat,cot,dog,\ndog\n"s,
        "\"cat\",\n\"cot\",\n\"dog\"\n"s,
        "3\ncat/SM\ncot/S po:noun\ndog\n"s,
        R"(["cat", "c\u006ft", "DOG"])"s,
        "{\n\"cat\": 1,\n\"cot\": \"a bed\", \"dog\": null}"s,
        R"({"name": "pets", "words": ["cat", "cot", "dog"]})"s,
        R"([{"word":"cat"},{"n":1,"Word":"cot"},["dog",3]])"s,
        R"({"c": ["cat", "cot"], "d": ["dog"]})"s}) {
    EXPECT_EQ(words_in(text), "cat|cot|dog") << text;
  }
}

TEST(WordFile, EntriesMayHoldSpacesDigitsAndSigns) {
  EXPECT_EQ(words_in("ba la\nba ba\nanh\nba la ba\n"), "anh|ba ba|ba la|ba la ba");
  EXPECT_EQ(words_in("ba la 12\nba ba 7\n"), "ba ba|ba la");
  EXPECT_EQ(words_in("New York,5\nOslo,a town\nRome,a town\n"), "oslo|rome|new york");
  EXPECT_EQ(words_in("06\ncat\ncot\n"), "06|cat|cot");
  EXPECT_EQ(words_in("1033\n1733\n3733\n"), "1033|1733|3733");
  EXPECT_EQ(words_in("<b>\n=1+1\nit's\n", "a.txt", {.pattern = ".+"}), "<b>|=1+1|it's");
}

TEST(WordFile, WordIsAHeaderOnlyInATable) {
  EXPECT_EQ(words_in("word\ncord\n"), "cord|word");
  EXPECT_EQ(words_in("word 12\ncord 9\n"), "cord|word");
  EXPECT_EQ(words_in("cord, word, work\n"), "cord|word|work");
  EXPECT_EQ(words_in("Word\ncord\n", "words.csv"), "cord");
  EXPECT_EQ(words_in("word,count\ncord,9\n"), "cord");
  EXPECT_EQ(words_in("Rank Words\n1 cord\n", "words.txt", {.column = "2"}), "cord");
}

TEST(WordFile, LowercaseOnlyDropsNamesAndPossessives) {
  EXPECT_EQ(words_in("Ann\nit's\ncafé\nÉmile\ncat\n", "words.txt", {.lowercase_only = true}),
            "cat|café");
}

TEST(WordFile, AskingForOneLengthLosesNoneOfIt) {
  std::string text;
  for (int line = 0; line < 500; ++line) text += "filler\n";
  text += "at\ncat \n cot\ndog,\nelk # large\n\"fox\"\ngnu\tan antelope\nbär\nhens\n";
  const WordList list = read_word_file(Scratch().write("words.txt", text), {.only_length = 3});
  EXPECT_EQ(joined(list.words(3), "|"), "bär|cat|cot|dog|elk|fox|gnu");
}

TEST(WordFile, SaysHowItWasReadAndWhatWasSkipped) {
  std::string notes;
  const WordFileOptions options{.text = {.note = [&](const std::string& note) { notes += note; }}};
  EXPECT_EQ(words_in("# list\nbär 5\nbar 3\nBar 1\n", "words.txt", options), "bar|bär");
  EXPECT_THAT(
      notes,
      HasSubstr(
          R"(2 words (first "bär", "bar", "Bar"), read as entries with numbers beside them; skipped 1 comment line)"));
}

TEST(WordFile, HunspellTakesItsEncodingFromTheAffixFile) {
  const Scratch folder;
  folder.write("ru.aff", "# Russian\nSET KOI8-R\n");
  std::string notes;
  const WordList list =
      read_word_file(folder.write("ru.dic", "2\n\xCB\xCF\xD4/K\n\xCB\xC9\xD4\n"),
                     {.text = {.note = [&](const std::string& note) { notes += note; }}});
  EXPECT_THAT(list.words(3), ::testing::ElementsAre("кит", "кот"));
  EXPECT_THAT(notes, HasSubstr("stems only"));
}

TEST(WordFile, HunspellTakesTurkishCapitalsFromTheAffixFile) {
  const Scratch folder;
  folder.write("tr.aff", "LANG tr_TR\nSET UTF-8\n");
  const WordList list = read_word_file(folder.write("tr.dic", "2\nKIZ/1\nkış\n"), {});
  EXPECT_THAT(list.words(3), ::testing::ElementsAre("kız", "kış"));
  EXPECT_EQ(list.language(), "tr");
}

TEST(WordFile, HunspellLeavesOutWhatItsFlagsBar) {
  for (const auto& [affixes, entries] : std::vector<std::pair<std::string, std::string>>{
           {"FORBIDDENWORD !\nNEEDAFFIX n\r\nONLYINCOMPOUND o",
            "cat/S\ncot\tn\ndawg/S!\nun/n\nish/o"},
           {"FLAG long\nFORBIDDENWORD Fw", "cat/xFwy\ncot\ndawg/AbFw"},
           {"NEEDAFFIX n\nSFX a 0 0 .\nSFX b t t/x .\nSFX c 0 0/n .\nSFX d 0 s .",
            "cat/na\ncot/bn\nun/ncd"},
           {"FLAG num\nNEEDAFFIX 12", "cat/1,2\ncot/112\nun/3,12 po:prefix"},
           {"SET UTF-8\nFLAG UTF-8\nNEEDAFFIX é", "cat/è\ncot\nun/aé"},
           {"SET ISO8859-2\nNEEDAFFIX \xB3", "cat/\xA3\ncot\nun/a\xB3"},
           {"SET ISO8859-1\nFLAG long\nFORBIDDENWORD Fw",
            "cat/\xE9"
            "Fwy\ncot\ndawg/\xE9xFw"},
           {"FLAG long\nAF 2\nAF Ab # 1\nAF AbFw # 2\nFORBIDDENWORD Fw", "cat/1\ncot/3\ndawg/2"}}) {
    const Scratch folder;
    folder.write("xx.aff", affixes);
    const WordList list = read_word_file(folder.write("xx.dic", "3\n" + entries), {});
    EXPECT_EQ(list.size(), 2) << affixes;
    EXPECT_EQ(joined(list.words(3), "|"), "cat|cot") << affixes;
  }
}

TEST(WordFile, AProgramGivesTheStringsOfItsLists) {
  for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
           {"a.ts",
            "import x from 'y'\n// don't\nexport const W = [\n 'cat', /* 'no', */\n \"cot\", // "
            "it's\n `dog`]"},
           {"a.js",
            "'use strict';\nconst fs = require('fs');\nconst w = 'cat cot dog'.split(' ');"},
           {"a.js", "const w = `\ncat\ncot\ndog\n`.trim().split('\\n')"},
           {"a.py", "\"\"\"The words.\"\"\"\nW = ('cat', 'c\\u006ft',  # it's\n 'dog')\n"},
           {"a.py", "W = \"\"\"cat cot\ndog\"\"\".split()"},
           {"A.C",
            "#include \"w.h\"\r\nconst char *w[] = {\"cat\",\"cot\",\"dog\", \"\", NULL};\r\n"},
           {"a.h", "\"cat\",\n\"cot\",\n\"dog\"\n"},
           {"a.rs", R"(static W: [&'static str; 3] = ["cat", "cot", "dog"];)"},
           {"a.lua", "w = {'cat', -- it's a pet\n'cot', 'dog'}"},
           {"a.py", "w = [u'cat', u'cot', 'dog']\nprint('done')"},
           {"a.kt", R"(val w = listOf("cat", "cot", "dog"))"},
           {"a.js", R"([{"word": "cat", "pos": "n"}, {word: 'cot'}, {word: 'dog'}])"},
           {"a.js", R"({"cat": "a pet", "cot": "a bed", "dog": 1} // only JSON)"},
           {"a.py", R"([["cat", 3], ["cot", 2], ["dog", 1]])"},
           {"plain.c", "cat\ncot\ndog\n"}}) {
    EXPECT_EQ(words_in(text, name), "cat|cot|dog") << text;
  }
  EXPECT_EQ(words_in(R"(w = ['it\'s', "o'er"])", "a.js"), "it's|o'er");
}

TEST(WordFile, TheUserCanSayWhereTheWordsAre) {
  const std::string table = "Liste\nNr;Wort;Art\n1;Bär;n\n2;;n\n3;Tor;n\n";
  EXPECT_EQ(words_in(table, "a.csv", {.column = "WORT"}), "bär|tor");
  EXPECT_THAT(words_in(table, "a.csv", {.column = "mot"}), HasSubstr("has no column \"mot\""));
  EXPECT_THAT(words_in(table, "a.csv", {.column = "9"}), HasSubstr("0 words"));
  EXPECT_EQ(words_in("New York,5\nOslo,3\n", "a.txt", {.column = "1"}), "oslo|new york");
  EXPECT_EQ(words_in("word\tstem\ncats\tcat\n", "a.txt", {.column = "2"}), "cat");
  EXPECT_EQ(words_in("cat,n\nword,n\ncot,n\n", "a.txt", {.column = "1"}), "cat|cot|word");
  EXPECT_EQ(words_in("1,cot,a; b\n2,cog,c; d\n", "a.csv", {.column = "2"}), "cog|cot");
  EXPECT_EQ(words_in(R"({"v": 1, "all": [{"w": "cat"}]})", "a.json", {.column = "w"}), "cat");
  EXPECT_THAT(words_in(R"({"a": ["cat"], "b": []})", "a.json", {.column = "c"}),
              HasSubstr("no word under \"c\""));
  EXPECT_EQ(words_in(R"([{"w": "cat", "word": "x"}])", "a.json", {.column = "w"}), "cat");
  EXPECT_EQ(words_in(R"({"a": ["cat"], "b": ["dog"]})", "a.json", {.column = "b"}), "dog");
  EXPECT_EQ(words_in(R"([["n", "cat"]])", "a.json", {.column = "2"}), "cat");
  EXPECT_EQ(words_in("# a\n[b] c\n", "a.json", {.pattern = ".+"}), "# a|[b] c");
  EXPECT_EQ(words_in("é=1, b=2\n-\n", "a.txt", {.pattern = R"((\pL*)=|)"}), "b|é");
  EXPECT_EQ(words_in("ab cd\n", "a.txt", {.pattern = "^[a-z]"}), "a");
  EXPECT_THAT(words_in("a", "a.txt", {.pattern = "(a"}),
              HasSubstr("the pattern is wrong: missing )"));
}

// The cause for which a list is refused, and the words that each of its remedies then gives.
std::vector<std::string> refusal_of(const std::string& bytes, const std::string& name,
                                    const WordFileOptions& options = {}) {
  try {
    read_word_file(Scratch().write(name, bytes), options);
  } catch (const UnclearList& error) {
    std::vector<std::string> found{error.what()};
    for (const UnclearList::Remedy& remedy : error.remedies) {
      WordFileOptions told = options;
      (remedy.setting == "column"    ? told.column
       : remedy.setting == "pattern" ? told.pattern
                                     : told.language) = remedy.value;
      found.push_back(words_in(bytes, name, told));
    }
    return found;
  }
  return {"it was read"};
}

TEST(WordFile, ADoubtfulListIsRefusedWithRemediesThatWork) {
  struct Case {
    std::string text;
    std::string cause;
    std::vector<std::string> readings;
    std::string name = "words.txt";
  };
  for (const Case& list : std::vector<Case>{
           {"cat\ncog%\n", R"(line 2: entries such as "cog%")", {"cat|cog", "cat|cog%"}},
           {"# list\nकिताब%\nकलम\n", "किताब%", {"कलम|किताब", "कलम|किताब%"}},
           {"cat×N\ndog×N\n", "cat×N", {"cat|dog", "cat×n|dog×n"}},
           {"'cat',\n'cog',\n", "'cat'", {"cat|cog", "'cat'|'cog'"}},
           {"«cat»\n«cog»\n", "«cat»", {"cat|cog", "«cat»|«cog»"}},
           {"ba la%\nba ba\nan\nca\n", "ba la%", {"an|ca|ba ba|ba la", "an|ca|ba ba|ba la%"}},
           {"1,cat*,9\n2,cot,8\n", "cat*", {"cat|cot", "cot|cat*"}},
           {";;; phones\nA  AH0\nA(1)  EY1\nCAT  K AE1 T\nCOT  K AA1 T\nDOG  D AO1 G\n",
            "A(1)",
            {"a|cat|cot|dog", "a|cat|cot|dog|a(1)"}},
           {R"(["cat", "cog%"])", "cog%", {"cat|cog%"}},
           {"KIZ\nkaz\nkır\n", R"(the I in "KIZ")", {"kaz|kır|kız", "kaz|kiz|kır"}},
           {"New York\nOslo\nRome\n",
            R"(line 1: "New York" could be a title)",
            {"oslo|rome|new york"}},
           {"Rio de la Plata\nOslo\nRome\n", "could be a title", {"oslo|rome|rio de la plata"}},
           {"\"New York\",\n\"Oslo\",\n\"Rome\",\n", "New York", {"oslo|rome|new york"}},
           {"1080\ncat\ncog\n", "1080", {"cat|cog|1080"}},
           {"Wort,Anzahl\nTor,5\n", "could be a header", {"tor", "tor|wort"}},
           {"Term,Meaning\ncat,a pet\ndog,a loud pet\n", "Term", {"cat|dog", "cat|dog|term"}},
           {"cat,5\nword,none\ndog,3\n", "line 2: \"word,none\"", {"dog", "cat|dog|word"}},
           {"CAT a pet\nWORD a term\nCOT a bed\n", "WORD a term", {"cot", "cat|cot|word"}},
           {"cat,cot\ncog,dog\ncot,cat\n", "several words", {"cat|cog|cot", "cat|cog|cot|dog"}},
           {"cat noun\ncat verb\ndog noun\n",
            "several words",
            {"cat|dog", "cat|dog|noun|verb", "cat noun|cat verb|dog noun"}},
           {"noun\tcat\nnoun\tcot\nverb\tcog\n", "column 1 or 2", {"noun|verb", "cat|cog|cot"}},
           {"ice cream - food (cold)\ncat - a pet\n", "ice cream", {"cat|ice", "cat|ice cream"}},
           {"1.cat\n2.cot\n", "1.cat", {"cat|cot", "1.cat|2.cot"}},
           {"cat·N\ncot·N\n", "cat·N", {"cat|cot", "cat·n|cot·n"}},
           {"cat.n.01\ncot.n.01\n", "cat.n.01", {"cat|cot", "cat.n.01|cot.n.01"}},
           {"- cat\n- cot\n", "- cat", {"cat|cot", "- cat|- cot"}},
           {"• cat\n• cot\n", "• cat", {"cat|cot", "• cat|• cot"}},
           {"KIZ\nKUŞ\n", "KIZ", {"kuş|kız", "kiz|kuş"}},
           {"['cat','cot']", "malformed", {"cat|cot", "['cat','cot']"}, "a.json"},
           {"101 103\n107 109\n", "only numbers", {"101|107", "101|103|107|109"}},
           {"cat,pet\ndog,fur\n", "several words", {"cat|dog", "cat|dog|fur|pet"}},
           {"cat,noun,pet\nrun,verb\n", "cat,noun,pet", {"cat|run", "cat|pet|run|noun|verb"}},
           {"ice cream\nhot dog\n",
            "ice cream",
            {"hot|ice", "dog|hot|ice|cream", "hot dog|ice cream"}},
           {R"([["cat", "cot"]])", "cat", {"cat", "cat|cot"}},
           {R"({"answers": ["cat"], "allowed": ["cot"]})", "allowed", {"cot", "allowed|answers"}},
           {"[\"cat\",\n\"dog\"",
            "line 2: the JSON is malformed",
            {"cat|dog", "\"dog\"|[\"cat\","}},
           {"W = ['cat', 'cot']\nCOLOURS = ['red']", R"(line 2: "red")", {"cat|cot|red"}, "a.py"},
           {"w = ['cat']\nopen('out', 'w')", "out", {"w|cat|out"}, "a.py"},
           {"D = {words: ['cat'], banned: ['cut']}", "cut", {"cat|cut"}, "a.js"},
           {"w.add('cat'); w.add('cot')", "no list of strings", {"cat|cot"}, "a.js"}}) {
    const std::vector<std::string> found = refusal_of(list.text, list.name);
    EXPECT_THAT(found[0], HasSubstr(list.cause)) << list.text;
    EXPECT_EQ(std::vector(found.begin() + 1, found.end()), list.readings) << list.text;
  }
}

TEST(WordFile, MarksAreNoticedAmongTheWordsOfOneLength) {
  std::string text;
  for (int line = 0; line < 5000; ++line) text += line % 500 == 499 ? "cog%\n" : "filler\n";
  EXPECT_THAT(refusal_of(text, "words.txt", {.only_length = 3})[0], HasSubstr("cog%"));
}

TEST(WordFile, WhatOnlyLooksDoubtfulIsRead) {
  EXPECT_GT(read_word_file(system_word_file().value(), {}).size(), 50'000);
  EXPECT_EQ(words_in("kız\nKİR\nkaz\n"), "kaz|kir|kız");
  EXPECT_EQ(words_in("l’as\ncol·la\n🐱🐶\n"), "🐱🐶|l’as|col·la");
  EXPECT_EQ(words_in("a\nabair/E\nab\n"), "a|ab|abair");
  EXPECT_EQ(words_in("W = {3: ['cat'], 4: ['cord']}", "a.py"), "cat|cord");
  EXPECT_EQ(words_in("Spelling list, week 3\nword,count\ncat,3\n"), "cat");
}

TEST(WordFile, WhatCannotBeReadIsRefusedWithItsLine) {
  EXPECT_THAT(words_in("cat\nc\0t\n"s), HasSubstr("line 2: a NUL byte"));
  EXPECT_THAT(words_in("cat\n\x81\n"), HasSubstr("line 2: the bytes are not UTF-8"));
  EXPECT_THAT(words_in("\xFF\xFE"
                       "c\0\n\0d"s),
              HasSubstr("line 2: the bytes are not UTF-16LE"));
  EXPECT_THAT(words_in("cat\n" + std::string(300, 'a')), HasSubstr("line 2: word"));
  EXPECT_THAT(words_in("[\"cat\",\n\"dog\""), HasSubstr("line 2: the JSON is malformed"));
  EXPECT_THAT(words_in(std::string(100'000, '[') + std::string(100'000, ']')),
              HasSubstr("entry 1 is not a word"));
  EXPECT_THAT(words_in("[\"cat\", null]"), HasSubstr("entry 2"));
  EXPECT_THAT(words_in("word,n\n\"cat,1\ndog,2\n"), HasSubstr("line 2: a quote is not closed"));
  EXPECT_THAT(words_in("PK\3\4\x14\0rest"s), HasSubstr("spreadsheet"));
  EXPECT_THAT(words_in("%PDF-1.4\n1 0 obj\n"), HasSubstr("a PDF"));
  EXPECT_THAT(words_in("{\\rtf1\\ansi\ncat\\\ncot}"), HasSubstr("rich text"));
  EXPECT_THAT(words_in("\n\n"), HasSubstr("0 words"));
  EXPECT_THAT(words_in("cat", "words.txt", {.text = {"klingon"}}), HasSubstr("no encoding"));
}

TEST(LineReader, AnErrorInALineAheadNamesThatLineAlone) {
  const Scratch folder;
  const std::string path = folder.write("lines.txt", "a\nb\0\n"s);
  LineReader reader(path, {});
  EXPECT_THAT(error_of([&] { reader.for_each([&](auto) { reader.peek(0); }); }),
              ::testing::StartsWith(path + " line 2: a NUL"));
}

TEST(LineReader, LinesAndCharactersMayStraddleItsBuffers) {
  const Scratch folder;
  for (const int padding : {0, 1, 2, 3, 4}) {
    std::string bytes = std::string(padding, 'x') + "\n";
    for (int line = 0; line < 30'000; ++line) bytes += line < 15'000 ? "ää\r\n" : "ab\n";
    LineReader reader(folder.write("lines.txt", bytes), {"UTF-8"});
    EXPECT_EQ(reader.next(), std::string(padding, 'x'));
    for (int line = 0; line < 30'000; ++line) ASSERT_EQ(reader.next(), line < 15'000 ? "ää" : "ab");
    EXPECT_EQ(reader.next(), std::nullopt);
  }
}

}  // namespace
}  // namespace stepbase::testing
