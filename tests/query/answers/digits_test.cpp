#include <gmock/gmock.h>

#include "base/format.hpp"
#include "stepbase/stepbase.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

TEST(Digits, AnswerOnTheCommandLineInRowsInSqlAndInTheApi) {
  const Scratch folder;
  EXPECT_EQ(must(folder, "stepbase multiple 17 --digits 01").out, "11101=17*653\n");
  EXPECT_EQ(must(folder, "stepbase multiple 10 1 --base 8").out, "2222\nin decimal, 10*117\n");
  EXPECT_EQ(run(folder, "stepbase multiple 100 --without 0").out, "Impossible\n");
  EXPECT_EQ(
      must(folder, "stepbase multiple 5 --digits 1 --base 2 --format json").json(),
      Json::parse(R"({"n":5,"m":null,"multiple":"1111","factor":"3","length":4,"via":"live"})"));
  for (const char* rows : {"17\n3,2\n", "Title\nn;m\n17;\n3;2\n"}) {
    folder.write("rows.csv", rows);
    EXPECT_EQ(must(folder, "stepbase multiple --input rows.csv --digits 01").out,
              "11101=17*653\n1011=3*337\n");
  }
  EXPECT_EQ(must(folder, "printf 'id,n\\na,2' | stepbase multiple --input - --digits 01").out,
            "10=2*5\n");
  EXPECT_EQ(must(folder,
                 "stepbase sql \"SELECT stepbase_digit_multiple(17, '01'), "
                 "stepbase_digit_multiple(5, '1', 2)\"")
                .out,
            "11101|1111\n");
  EXPECT_EQ(Tablebase().digit_multiple(17, "01"), "11101");
  EXPECT_EQ(Tablebase().digit_multiple(10, "01234567", 8, 1), "2222");
}

TEST(Digits, MistakesNameTheirCause) {
  const Scratch folder;
  expect_refusal(run(folder, "stepbase multiple 7 --digits ,"), 2, "empty");
  expect_refusal(run(folder, "stepbase multiple 7 --without 01 --base 2"), 2, "empty");
  expect_refusal(run(folder, "stepbase multiple 7 --digits 08 --base 8"), 2, "8 is outside base 8");
  expect_refusal(run(folder, "stepbase multiple 7 --digits 1 --without 2"), 2, "not both");
  expect_refusal(run(folder, "stepbase multiple 7 --base 11"), 2, "from 2 to 10");
  expect_refusal(run(folder, "stepbase sql 'SELECT stepbase_digit_multiple(17, 01)'"), 2,
                 "as text");
  expect_refusal(run(folder, "stepbase multiple 7"), 2, "--digits");
  expect_refusal(run(folder, "stepbase-gen multiples --digits 01 --m 2"), 2, "live");
  if (!is_sanitized) {
    expect_refusal(run(folder, "stepbase multiple 999983 9 --without 5"), 2, "20,000,000 states");
  }
}

TEST(Digits, TablesHoldThePlainAnswersHoweverTheyWereMade) {
  for (const auto& [digits, base] : {std::pair{"47", 10}, {"3", 7}}) {
    const Scratch folder;
    const std::string options = formatted(" --digits {} --base {} ", digits, base);
    const std::string store = "stepbase-gen multiples" + options;
    must(folder, formatted("{0} --n 300..600 && {0} --n 1..400 && {0} --n 1..600 --method full-bfs "
                           "--db plain.db && "
                           "for i in 1 2; do {0} --n 1..600 --shard $i/2 --db $i.db; done && "
                           "stepbase-gen merge 1.db 2.db --db merged.db",
                           store));
    EXPECT_EQ(digest_of(folder), digest_of(folder, "plain.db"));
    EXPECT_EQ(digest_of(folder), digest_of(folder, "merged.db"));
    EXPECT_THAT(must(folder, "stepbase-gen verify").out, HasSubstr("600 values of n by plain BFS"));
    Words due;
    std::size_t longest = 0;
    for (int n = 1; n <= 600; ++n) {
      const std::string multiple = plain::digit_multiple(n, digits, base);
      longest = std::max(longest, multiple.size());
      due.push_back(formatted("{}|{}|{}|{}|{}", base, digits, n,
                              multiple.empty() ? "" : std::to_string(multiple.size()), multiple));
    }
    EXPECT_EQ(
        lines(stock_sql(
            folder, "SELECT base, digits, n, length, multiple FROM digit_multiples ORDER BY n")),
        due);
    const std::string ask = "seq 600 | stepbase multiple --input -" + options;
    EXPECT_EQ(must(folder, ask + "--no-live").out, must(folder, ask + "--live").out);
    EXPECT_EQ(must(folder, "stepbase stats --format json").json()["diameter"], longest);
    EXPECT_THAT(must(folder, "stepbase report --output -").out, HasSubstr("Record lengths"));
    must(folder,
         "stepbase-gen drop $(stepbase info --format csv | tail -1 | cut -d, -f1) && stepbase-gen "
         "verify");
  }
}

}  // namespace

}  // namespace stepbase::testing
