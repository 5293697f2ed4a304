#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::array one_of_each_type{"boards --size 3x3",
                                      "boards --size 2x18 --no-distances",
                                      "goal 123/450",
                                      "goal 12000/ --graph cycle:5",
                                      "goal AA0/0B0/0B0 --moves cars",
                                      "patterns 123/456/780",
                                      "multiples --n 5..40 --m 2..4",
                                      "multiples --digits 12 --base 3 --n 1..30",
                                      "words list.txt --histogram",
                                      "words list.txt --name edits --moves edit --language tr"};

void generate_each_type(const Scratch& folder, const std::string& database) {
  folder.write("list.txt", "at\ncat\ncoat\ncot\ndot\n");
  for (const char* command : one_of_each_type) {
    must(folder, formatted("stepbase-gen {} --db {}", command, database));
  }
}

TEST(Copy, GivesTheDigestOfGeneratingTheTablesThere) {
  const Scratch folder;
  generate_each_type(folder, "library.db");
  // A table of its own comes first, so that the copies get other ids.
  must(folder, "stepbase-gen goal 12/00 && stepbase-gen goal 12/00 --db due.db");
  generate_each_type(folder, "due.db");
  must(folder, "stepbase-gen copy library.db && stepbase-gen verify");
  EXPECT_EQ(digest_of(folder), digest_of(folder, "due.db"));
  EXPECT_THAT(must(folder, "stepbase-gen copy library.db").out, HasSubstr("nothing to do"));
}

TEST(Copy, TakesOnlyTheNamedTablesFromEveryReleasedFormat) {
  for (const char* fixture : {"format-1.db", "format-2.db", "format-3.db"}) {
    const Scratch folder;
    const std::string old = read_file(source_path(formatted("tests/schema/{}", fixture)));
    folder.write("old.db", old);
    must(folder, "stepbase-gen copy old.db && stepbase-gen verify");
    EXPECT_EQ(digest_of(folder), digest_of(folder, "old.db"));
    EXPECT_TRUE(read_file(folder.path("old.db")) == old);

    must(folder, "stepbase-gen drop multiples && stepbase-gen copy old.db multiples --db one.db");
    EXPECT_EQ(stock_sql(folder,
                        "SELECT count(*) FROM board_sets; SELECT multiple FROM multiples WHERE n = "
                        "23 AND m = 4",
                        "one.db"),
              "0\n1035");
    must(folder, "stepbase-gen copy stepbase.db --db one.db && stepbase-gen verify --db one.db");
    EXPECT_EQ(digest_of(folder, "one.db"), digest_of(folder, "old.db"));
  }
}

TEST(Copy, ReplacesADifferentTableOnlyByForce) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 2x2 --db from.db && stepbase-gen goal 12/30 --name mine --db "
       "from.db");
  must(folder, "echo cat | stepbase-gen words - --name mine");
  const std::string before = digest_of(folder);
  expect_refusal(run(folder, "stepbase-gen copy from.db"), 2, "different table called \"mine\"");
  EXPECT_THAT(must(folder, "stepbase-gen copy from.db --force --dry-run").out,
              HasSubstr("would replace mine"));
  EXPECT_EQ(digest_of(folder), before);
  EXPECT_THAT(must(folder, "stepbase-gen copy from.db --force && stepbase-gen verify").out,
              HasSubstr("replaced mine, which held a dictionary (1 word"));
  EXPECT_EQ(digest_of(folder), digest_of(folder, "from.db"));
}

TEST(Copy, RefusesDamageToWhatItReadsAndRepairsTheViews) {
  const Scratch folder;
  generate_each_type(folder, "sound.db");
  must(folder, "stepbase-gen goal 12/00");
  const std::string before = digest_of(folder);
  const auto damage = [&](const std::string& change) {
    must(folder, "cp sound.db from.db && sqlite3 from.db " + shell_quoted(change));
  };
  Words changes{"UPDATE internal_classes SET class_row = 0",
                "UPDATE internal_multiples SET m2 = '10' WHERE n = 7",
                "UPDATE internal_digit_multiples SET cell = '1'",
                "UPDATE internal_word_lists SET words = replace(words, 'dot', 'dog')",
                "DELETE FROM internal_words"};
  for (const std::string& key : lines(stock_sql(
           folder, "SELECT max(key) FROM internal_distances GROUP BY key >> 40", "sound.db"))) {
    changes.push_back("UPDATE internal_distances SET data = zeroblob(length(data)) WHERE key = " +
                      key);
  }
  for (const std::string& change : changes) {
    damage(change);
    expect_refusal(run(folder, "stepbase-gen copy from.db"), 3, "from.db is damaged");
    EXPECT_EQ(digest_of(folder), before) << change;
  }
  damage(
      "DELETE FROM internal_boards; UPDATE internal_goal_boards SET steps = 9; UPDATE "
      "internal_words SET degree = 9");
  must(folder, "stepbase-gen copy from.db && stepbase-gen verify");
}

TEST(Copy, SaysWhatIsWrongWithItsOperands) {
  const Scratch folder;
  must(folder,
       "stepbase-gen goal 12/30 --db from.db && stepbase-gen multiples --shard 1/2 --db shard.db");
  expect_refusal(run(folder, "stepbase-gen copy from.db 12/03"), 2, "no table");
  expect_refusal(run(folder, "stepbase-gen copy none.db"), 3, "no database none.db");
  expect_refusal(run(folder, "stepbase-gen copy ./from.db --db from.db"), 2,
                 "the file to copy into");
  expect_refusal(run(folder, "stepbase-gen copy shard.db"), 2, "stepbase-gen merge");
  expect_refusal(run(folder, "stepbase-gen merge from.db"), 2, "stepbase-gen copy from.db");
  EXPECT_THAT(folder.names(), ::testing::ElementsAre("from.db", "shard.db"));
}

}  // namespace
}  // namespace stepbase::testing
