// format-2.db was written by version 1.1.0 and is never written again. Every later version must
// open it whole. It holds each kind of table that format 2 added, and one of the user's own.
#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

constexpr std::string_view second_digest = "8300bfc13b0e5da4";

TEST(Format2, OpensWithTheSameAnswersAndDigest) {
  const Scratch folder;
  add_fixture(folder, 2);
  EXPECT_EQ(digest_of(folder), second_digest);
  must(folder, "stepbase-gen verify");
  for (const auto& [source, options, rule] :
       {std::tuple{"123/450", "", "slide"},
        {"11#/020/200", "--moves king", "king"},
        {"12000/", "--graph cycle:5", " 0-1 1-2 2-3 3-4 0-4 "},
        {"110000/", "--graph cycle:6", " 0-1 1-2 2-3 3-4 4-5 0-5 "}}) {
    const plain::Reach reach = plain::reach_of_board(source, rule);
    const auto answers =
        must(folder,
             formatted("stepbase targets board '{}' {} --no-live --format json", source, options))
            .json_lines();
    EXPECT_EQ(answers.size(), reach.size());
    for (const Json& answer : answers) EXPECT_EQ(answer["steps"], reach.at(answer["target"]).steps);
  }
  EXPECT_EQ(must(folder, "stepbase multiple 17 --digits 12 --base 3 --no-live").first_line(),
            plain::digit_multiple(17, "12", 3));
  EXPECT_EQ(must(folder, "stepbase ladder at dot --dictionary edits").first_line(), "3");
  EXPECT_EQ(must(folder, "stepbase ladder saz KIZ --dictionary turkish").first_line(), "2");
  // Each board with itself, and then a count past 2^63.
  EXPECT_EQ(
      stock_sql(folder,
                "SELECT exact_pairs FROM board_histogram WHERE set_name = '2x18-18' AND steps = 0;"
                "SELECT length(exact_distance_sum) FROM board_sets WHERE name = '2x18-18'"),
      "9075135300\n22");
  must(folder, "stepbase-gen boards --size 2x2 && stepbase-gen verify && stepbase-gen drop 2x2-2");
  EXPECT_EQ(digest_of(folder), second_digest);
  EXPECT_EQ(stock_sql(folder, "SELECT * FROM notes"), "mine");
}

TEST(Format2, HasTheNewestViewsInOurSqlAndInTheFileOnceItIsUpgraded) {
  const Scratch folder;
  const std::string file = read_file(source_path("tests/schema/format-2.db"));
  folder.write("stepbase.db", file);
  const std::string sql =
      "SELECT pairs FROM board_histogram WHERE set_name = '2x3-3' AND steps = '0';"
      "SELECT value FROM digit_multiples WHERE digits = '01' AND n = 17";
  EXPECT_EQ(must(folder, "stepbase sql " + shell_quoted(sql)).out, "20\n11101\n");
  EXPECT_EQ(must(folder, "stepbase-gen upgrade --dry-run").out,
            "would upgrade stepbase.db to format 3\n");
  EXPECT_TRUE(read_file(folder.path("stepbase.db")) == file);

  must(folder, "stepbase-gen upgrade && stepbase-gen verify");
  EXPECT_EQ(stock_sql(folder, sql + "; SELECT * FROM notes"), "20\n11101\nmine");
  EXPECT_EQ(digest_of(folder), second_digest);
  EXPECT_THAT(must(folder, "stepbase-gen upgrade").out, ::testing::HasSubstr("nothing to do"));
}

TEST(Format2, TheSameCommandsStillGiveItsDigest) {
  const Scratch folder;
  must(folder, "bash " + shell_quoted(source_path("tests/schema/format-2-commands")));
  EXPECT_EQ(digest_of(folder), second_digest);
}

}  // namespace
}  // namespace stepbase::testing
