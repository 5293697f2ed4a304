#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

TEST(WordLists, EveryOutsideListIsReadRightlyOrRefused) {
  SKIP_WITHOUT(case_path("word_lists.jsonl"));
  for (const std::string& line : lines(read_file(case_path("word_lists.jsonl")))) {
    const Json list = Json::parse(line);
    SCOPED_TRACE(list["name"]);
    const Scratch folder;
    folder.write(list["file"].get<std::string>(), list["text"].get<std::string>());
    const Json beside = list.value("beside", Json::object());
    for (const auto& file : beside.items()) {
      folder.write(file.key(), file.value().get<std::string>());
    }
    const auto store = [&](const std::string& options) {
      return run(folder, formatted("stepbase-gen words {} --force {} >&2 && stepbase sql 'SELECT "
                                   "word FROM words ORDER BY word'",
                                   list["file"].dump(), options));
    };
    std::string options;
    for (const std::string word : list.value("options", Json::array())) {
      options += " " + shell_quoted(word);
    }
    const Outcome told = store(options);
    EXPECT_EQ(Json(lines(told.out)), list["words"]);
    if (const Outcome untold = store(""); Json(lines(untold.out)) != list["words"]) {
      EXPECT_EQ(untold.code, 2);
      EXPECT_THAT(untold.err, ::testing::HasSubstr(list.at("options")[0].get<std::string>()));
    }
  }
}

TEST(WordLists, AStoredDictionaryRemembersItsLanguage) {
  const Scratch folder;
  folder.write("tr.txt", "kız\nKİZ\nkaz\n");
  folder.write("steps.txt", "KAZ\nKIZ\n");
  folder.write("rude.txt", "KIZ\n");
  must(folder, "stepbase-gen words tr.txt --language tr && stepbase-gen verify");
  EXPECT_EQ(must(folder, "stepbase ladder KIZ KİZ --format json").values("path"),
            Json::parse(R"([["kız", "kiz"]])"));
  EXPECT_EQ(must(folder, "stepbase sql \"SELECT stepbase_ladder_steps('KIZ', 'kız')\"").out, "0\n");
  EXPECT_EQ(run(folder, "stepbase check ladder kaz kız --solution steps.txt").code, 0);
  EXPECT_EQ(run(folder, "stepbase ladder kaz kız --exclude rude.txt").code, 1);
  EXPECT_THAT(must(folder, "stepbase info").out, ::testing::HasSubstr("language tr"));
  EXPECT_THAT(run(folder, "stepbase-gen words tr.txt").err,
              ::testing::HasSubstr("another language"));
}

TEST(Encodings, AreNeverGuessedAndApplyToEveryFile) {
  const Scratch folder;
  must(folder,
       "printf '%s\\n' кот рот рок рак >words.txt; echo рок >rude.txt; for name in words rude; do "
       "iconv -f utf-8 -t cp1251 $name.txt >$name.old; done; iconv -t utf-16 -f utf-8 rude.txt "
       ">rude.wide");
  const std::string ladder = "stepbase ladder кот рак --quiet ";
  for (const std::string& command :
       {ladder + "--words words.old", ladder + "--words words.txt --exclude rude.old",
        std::string("stepbase-gen words words.old")}) {
    expect_refusal(run(folder, command), 2,
                   "line 1: the bytes are not UTF-8; name the file's encoding, such as --encoding");
  }
  const std::string old = ladder + "--words words.old --encoding cp1251";
  EXPECT_EQ(must(folder, old).first_line(), "3");
  EXPECT_EQ(run(folder, old + " --exclude rude.old").out, "Impossible\n");
  EXPECT_EQ(run(folder, old + " --exclude rude.wide").out, "Impossible\n");
  expect_refusal(run(folder, old + " --exclude rude.txt"), 2, "rude.txt is UTF-8, and not cp1251");
  EXPECT_EQ(must(folder, ladder + "--words words.txt --encoding utf8").first_line(), "3");
}

TEST(WordLists, SeveralListsMayBeExcluded) {
  const Scratch folder;
  folder.write("all.txt", "cat\ncot\ncut\ncit\n");
  folder.write("a.txt", "cot\n");
  folder.write("b.txt", "cut\n");
  const std::string exclude = " --exclude a.txt --exclude b.txt";
  EXPECT_EQ(must(folder, "stepbase targets ladder cat --words all.txt --format json" + exclude)
                .values("target"),
            Json({"cat", "cit"}));
  must(folder, "stepbase-gen words all.txt" + exclude);
  EXPECT_EQ(must(folder, "stepbase sql 'SELECT word FROM words ORDER BY 1'").out, "cat\ncit\n");
  EXPECT_THAT(run(folder, "stepbase-gen words all.txt --exclude - --exclude -").err,
              ::testing::HasSubstr("only one file"));
}

TEST(WordLists, ACapitalIInAQueryIsNotGuessedInATurkishList) {
  const Scratch folder;
  folder.write("tr.txt", "kız\nkış\nkuş\nkin\n");
  expect_refusal(run(folder, "stepbase ladder KIZ KUŞ --words tr.txt --quiet"), 2,
                 R"(could be "kız" or "kiz")");
  EXPECT_EQ(must(folder, "stepbase ladder KIZ KUŞ --words tr.txt --language tr | head -1").out,
            "2\n");
  EXPECT_EQ(must(folder, "stepbase ladder KIN kin --words tr.txt | head -1").out, "0\n");
}

TEST(Apostrophes, AQueryTakesThatOfTheListUnlessItsOwnIsListed) {
  const Scratch folder;
  folder.write("straight.txt", "l'an\nl'on\nl'or\n");
  folder.write("curly.txt", "l’an\nl’on\nl’or\n");
  folder.write("both.txt", "l'an\nl’an\n");
  for (const char* list : {"straight.txt", "curly.txt"}) {
    EXPECT_EQ(
        must(folder, std::string("stepbase ladder l’as \"l'or\" --words ") + list).first_line(),
        "3");
  }
  EXPECT_EQ(must(folder, "stepbase ladder l’an \"l'an\" --words both.txt").first_line(), "1");
}

}  // namespace

}  // namespace stepbase::testing
