#include <gmock/gmock.h>

#include "base/format.hpp"
#include "stepbase/stepbase.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

TEST(TypedBoards, AreReadByEveryCommandAndInterface) {
  const Scratch folder;
  const std::string source = "'[[4,1,2],[5,0,3]]'";
  const std::string target = "'01 02 03/04 05 00'";
  must(folder, "stepbase-gen goal " + target + " && stepbase-gen boards --like '1 1 0/0 0 1'");
  EXPECT_EQ(stock_sql(folder, "SELECT name FROM goals; SELECT name FROM board_sets"),
            "123/450\n2x3-3");
  for (const std::string& command :
       {formatted("stepbase board {} {} --no-live", source, target),
        formatted("stepbase sql \"SELECT stepbase_board_steps({}, {})\"", source, target),
        formatted("stepbase targets board {} | grep '123/450' | cut -f3", source),
        formatted("stepbase sample board --target {} --steps 5 | cut -f3", target)}) {
    EXPECT_EQ(must(folder, command).out, "5\n") << command;
  }
  EXPECT_EQ(Tablebase().board("4 1 2\n5 0 3", "1 2 3\n4 5 0").steps, 5);
  EXPECT_EQ(must(folder, "stepbase board '1 1 1 1 0 0 0 0 1 1 1 0 0 0 1 0' 1010010110100101").out,
            "4\n");
}

TEST(TypedBoards, TheSwappedFifteenPuzzleIsImpossibleAndThe24PuzzleFits) {
  const Scratch folder;
  EXPECT_EQ(run(folder,
                "stepbase board '01 02 03 04 05 06 07 08 09 10 11 12 13 15 14 00' "
                "'01 02 03 04 05 06 07 08 09 10 11 12 13 14 15 00'")
                .out,
            "Impossible\n");
  EXPECT_EQ(must(folder, "stepbase board \"$(echo {1..22} 0 23 24)\" \"$(echo {1..24} 0)\"").out,
            "2\n");
}

TEST(TypedBoards, InDecimalAreDrawnInDecimalAndSpeltCompactly) {
  const Scratch folder;
  const std::string command = "stepbase board '10 11/0 2' '10 11/2 0' --path";
  EXPECT_EQ(must(folder, command).out, "1\nstart   1\n10 11   10 11\n .  2    2' <\nslides: R\n");
  EXPECT_THAT(must(folder, command + " --format svg").out, HasSubstr(">11</text>"));
  EXPECT_EQ(must(folder, command + " --format json").json()["source"], "AB/02");
}

TEST(TypedBoards, WithNoTargetGoInRisingOrderWithTheEmptyCellLast) {
  const Scratch folder;
  EXPECT_EQ(must(folder, "stepbase board 8,6,7,2,5,4,3,0,1").out, "31\n");
  EXPECT_EQ(run(folder, "stepbase board '0#2/011' --format json").json()["target"], "1#1/200");
  must(folder, "echo 2 2 1 2 | stepbase check board 10/32 --solution -");
  const Outcome other_order = run(folder, "stepbase board '14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3'");
  EXPECT_EQ(other_order.out, "Impossible\n");
  EXPECT_THAT(other_order.err,
              HasSubstr("it can reach 0123/4567/89AB/CDEF, with the empty cell first"));
  EXPECT_EQ(run(folder, "stepbase board 213/456/780").err, "");
  EXPECT_EQ(run(folder, "stepbase board 3120/").err, "");
}

TEST(Slides, FollowTheEmptyCellOfASlidingBoardThatHasOne) {
  const Scratch folder;
  folder.write("rows.csv", "103/425/786,123/456/780\n10/00,00/01\n12/30,21/30\n12/30,12/30\n");
  EXPECT_EQ(must(folder, "stepbase board --input rows.csv --path --format json").values("slides"),
            Json({"DRD", "absent", "absent", ""}));
  const Words csv = lines(must(folder, "stepbase board --input rows.csv --path --format csv").out);
  EXPECT_THAT(csv[0], ::testing::EndsWith("line,error,slides"));
  EXPECT_THAT(csv[1], ::testing::EndsWith("\",,,DRD"));
  EXPECT_FALSE(must(folder, "stepbase board 12/03 12/30 --path --moves king --format json")
                   .json()
                   .contains("slides"));
}

}  // namespace
}  // namespace stepbase::testing
