// format-3.db was written by version 2.0.0 and is never written again. Every later version must
// open it whole. It holds each type of table that format 3 added, and one of the user's own.
#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/plain/plain_blocks.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

constexpr std::string_view third_digest = "d7a2969e460a3405";

TEST(Format3, OpensWithTheSameAnswersAndDigest) {
  const Scratch folder;
  add_fixture(folder, 3);
  EXPECT_EQ(digest_of(folder), third_digest);
  must(folder, "stepbase-gen verify");

  for (const auto& [source, target, rule] :
       {std::tuple{"000B/AA0B/0000/00DD", "????/??AA/????/????", "cars:line"},
        {"AA0/A00/0B#", "?AA/?A?/B??", "blocks:cell"}}) {
    const auto answers =
        must(folder,
             formatted(
                 "stepbase targets board '{}' --target '{}' --moves {} --no-live --format json",
                 source, target, rule))
            .json_lines();
    EXPECT_GT(answers.size(), 10);
    for (const Json& answer : answers) {
      EXPECT_EQ(answer["steps"], *plain::layout_steps(answer["source"], target, rule));
    }
  }
  for (const auto& [source, goal, rule] :
       {std::tuple{"0721/4365", "1234/5670", "slide"}, {"05/43/21", "12/34/50", "king"}}) {
    const Json answer =
        must(folder,
             formatted("stepbase board {} --moves {} --no-live --format json", source, rule))
            .json();
    EXPECT_EQ(answer["steps"], plain::reach_of_board(goal, rule).at(source).steps);
    EXPECT_EQ(answer["via"], "patterns");
  }
  EXPECT_EQ(stock_sql(folder,
                      "SELECT sum(entries) FROM pattern_tables WHERE moves = 'king'; SELECT value "
                      "FROM multiples WHERE n = 23 AND m = 4"),
            "720\n1035");

  must(folder, "stepbase-gen boards --size 2x3 && stepbase-gen verify && stepbase-gen drop 2x3-3");
  EXPECT_EQ(digest_of(folder), third_digest);
  EXPECT_EQ(stock_sql(folder, "SELECT * FROM notes"), "mine");
}

TEST(Format3, TheSameCommandsStillGiveItsDigest) {
  const Scratch folder;
  must(folder, "bash " + shell_quoted(source_path("tests/schema/format-3-commands")));
  EXPECT_EQ(digest_of(folder), third_digest);
}

}  // namespace
}  // namespace stepbase::testing
