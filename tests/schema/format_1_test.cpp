// format-1.db was written by version 1.0.0 and is never written again. Every later version must
// open it whole. It holds each kind of table, and one of the user's own.
#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

constexpr std::string_view frozen_digest = "40ee4484283f8067";

TEST(Format1, OpensWithTheSameAnswersAndDigest) {
  const Scratch folder;
  add_fixture(folder, 1);
  EXPECT_EQ(digest_of(folder), frozen_digest);
  must(folder, "stepbase-gen verify");
  for (const auto& [source, rule] : {std::pair{"110/110/000", "slide"},
                                     {"110/1#0/000", "king"},
                                     {"110/000/000", "knight"},
                                     {"10000000000000000/", "king"}}) {
    const plain::Reach reach = plain::reach_of_board(source, rule);
    const auto answers =
        must(folder, formatted("stepbase targets board '{}' --moves {} --no-live --format json",
                               source, rule))
            .json_lines();
    EXPECT_EQ(answers.size(), reach.size());
    for (const Json& answer : answers) EXPECT_EQ(answer["steps"], reach.at(answer["target"]).steps);
  }
  EXPECT_EQ(must(folder, "stepbase multiple 23 4 --no-live").out, "1035=23*45\n");
  EXPECT_EQ(must(folder, "stepbase multiple 37 1 --no-live").out, "111=37*3\n");
  EXPECT_EQ(must(folder, "stepbase ladder hit cog --dictionary words").first_line(), "4");
  EXPECT_EQ(must(folder, "stepbase ladder bar tür --dictionary accents").first_line(), "2");
  EXPECT_EQ(
      stock_sql(folder, "SELECT distance_sum, has_distances FROM board_sets WHERE name = '1x8-4'"),
      "22880|0");
}

TEST(Format1, TheSameCommandsStillGiveItsDigest) {
  const Scratch folder;
  must(folder, "bash " + shell_quoted(source_path("tests/schema/format-1-commands")));
  EXPECT_EQ(digest_of(folder), frozen_digest);
}

TEST(Format1, IsMigratedByTheNextWriteAndNotBefore) {
  for (const char* change : {"SELECT 1", "DROP TABLE notes"}) {
    const Scratch folder;
    add_fixture(folder, 1);
    must(folder, "sqlite3 stepbase.db " + shell_quoted(change));
    must(folder, "stepbase stats && stepbase-gen verify && stepbase-gen boards --dry-run");
    EXPECT_EQ(stock_sql(folder, "PRAGMA user_version"), "1");
    must(folder,
         "stepbase-gen boards --size 2x2 && stepbase-gen drop 2x2-2 && stepbase-gen verify");
    EXPECT_EQ(stock_sql(folder, "PRAGMA user_version; SELECT count(*) FROM goals"), "3\n0");
    EXPECT_EQ(must(folder, "stepbase info --format json").json()["format"], 3);
    EXPECT_EQ(digest_of(folder), frozen_digest);
  }
}

TEST(Format1, MigrationKeepsWhatTheUserHasUnderTheNamesOfOurViews) {
  const Scratch folder;
  add_fixture(folder, 1);
  must(folder,
       "sqlite3 stepbase.db 'CREATE TABLE Goals (mine); INSERT INTO Goals VALUES (7);"
       "CREATE TRIGGER noting INSTEAD OF INSERT ON about BEGIN INSERT INTO Goals VALUES (8); END'");
  EXPECT_THAT(must(folder, "stepbase-gen boards --size 2x2").err,
              ::testing::HasSubstr("goals is yours"));
  must(folder, "stepbase-gen verify");
  EXPECT_EQ(
      must(folder,
           "sqlite3 stepbase.db 'INSERT INTO about VALUES (1, 2, 3); SELECT sum(mine) FROM goals'")
          .out,
      "15\n");
  must(folder, "sqlite3 stepbase.db 'ALTER TABLE Goals RENAME TO aims'");
  must(folder, "stepbase-gen drop 2x2-2 && stepbase-gen verify");
  EXPECT_EQ(stock_sql(folder, "SELECT count(farthest) FROM goals"), "0");
}

TEST(Format1, TakesNewTablesAndKeepsTheUsers) {
  const Scratch folder;
  add_fixture(folder, 1);
  must(folder, "stepbase-gen boards --size 2x2 && stepbase-gen verify && stepbase-gen drop 2x2-2");
  EXPECT_EQ(digest_of(folder), frozen_digest);
  EXPECT_EQ(stock_sql(folder, "SELECT * FROM notes"), "mine");
}

}  // namespace
}  // namespace stepbase::testing
