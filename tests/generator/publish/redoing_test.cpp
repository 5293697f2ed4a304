// What --force does to the tables that a file holds.
#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(Redoing, NeverLeavesLessThanTheTableHad) {
  for (const auto& [whole, less] :
       {std::pair{"boards --size 3x3", "boards --size 3x3 --no-distances"},
        {"boards --size 3x3", "boards --size 3x3 --no-distances --search sweep"},
        {"words list.txt --histogram", "words list.txt"},
        {"multiples --n 1..60", "multiples --n 5..9 --m 2"},
        {"multiples --digits 01 --n 1..60", "multiples --digits 01 --n 5..9"}}) {
    const Scratch folder;
    folder.write("list.txt", "cat\ncot\ndot\n");
    must(folder, formatted("stepbase-gen {}", whole));
    const std::string digest = digest_of(folder);
    const std::string summary = must(folder, formatted("stepbase-gen {} --force", less)).out;
    EXPECT_THAT(summary, HasSubstr("wrote"));
    EXPECT_THAT(summary, Not(HasSubstr("replaced")));
    EXPECT_EQ(digest_of(folder), digest) << less;
    must(folder, "stepbase-gen verify");
  }
}

TEST(Redoing, ANewListUnderAnOldNameKeepsAHistogram) {
  const Scratch folder;
  must(folder,
       "echo cat cot | stepbase-gen words - --name list --histogram && "
       "echo cat cot dot | stepbase-gen words - --name list --force");
  EXPECT_EQ(stock_sql(folder, "SELECT max(steps) FROM ladder_histogram"), "2");
}

TEST(Redoing, ShardsOfAHistogramDoNotReplaceDistances) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 3x3 && "
       "stepbase-gen boards --size 3x3 --no-distances --shard 1/1 --db shard.db");
  expect_refusal(run(folder, "stepbase-gen merge shard.db --force --quiet"), 2,
                 "holds more of 3x3-4");
  EXPECT_EQ(stock_sql(folder, "SELECT has_distances FROM board_sets"), "1");
}

TEST(Redoing, TheBareCommandKeepsTheUsersOwnEnglish) {
  const Scratch folder;
  must(folder, "echo cat cot | stepbase-gen words - --name english");
  EXPECT_THAT(must(folder, "stepbase-gen --force").err, HasSubstr("is kept"));
  EXPECT_EQ(stock_sql(folder, "SELECT word FROM words"), "cat\ncot");

  add_usual_database(folder);
  EXPECT_THAT(must(folder, "stepbase-gen --force --dry-run").out, HasSubstr("english: "));
}

TEST(Redoing, ReplacingADifferentTableIsSaidAlsoByADryRun) {
  for (const auto& [first, second, held] :
       {std::tuple{"boards --size 2x2", "boards --size 2x3", "the set 00/00"},
        {"goal 12/30", "goal 123/450", "the goal 12/30"},
        {"words a.txt", "words b.txt", "other words"},
        {"multiples --digits 01", "multiples --digits 02", "the digits 01"}}) {
    const Scratch folder;
    must(folder, formatted("echo cat >a.txt; echo dog >b.txt; stepbase-gen {} --name it", first));
    const std::string command = formatted("stepbase-gen {} --name it --force --quiet", second);
    EXPECT_THAT(must(folder, command + " --dry-run").out,
                HasSubstr(formatted("would replace it, which held {}", held)));
    EXPECT_THAT(must(folder, command).out,
                HasSubstr(formatted("replaced it, which held {}", held)));
  }
}

}  // namespace
}  // namespace stepbase::testing
