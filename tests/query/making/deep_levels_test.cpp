#include <gmock/gmock.h>

#include "puzzles/boards/solve/kinds_bound.hpp"
#include "puzzles/sampling/goal_sampler.hpp"
#include "query/answers/answers.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

TEST(DeepLevels, PastTheListedBoardsHaveTheStepsOfPlainBfs) {
  for (const char* target : {"123/456/780", "112/230/040"}) {
    const Goal goal{Board::parse(target), MoveRule::slide};
    const plain::Reach reach = plain::reach_of_board(target);
    Answers answers(nullptr, Lookup::table_or_live, {.seconds = 600});
    const std::unique_ptr<Sources> near = searched_sources(goal, 14, 100);
    GoalSampler sampler(goal, {.steps = {10, 14}, .number = 10, .seed = 1, .seconds = 600}, {},
                        *near, [&] { return answers.boards.brief_puzzle_for(goal); });
    EXPECT_EQ(sampler.run().count(), 0);
    EXPECT_EQ(sampler.drawn().size(), 10);
    for (const auto& [steps, board] : sampler.drawn()) {
      EXPECT_EQ(reach.at(board.spelling()).steps, steps);
    }
  }
}

TEST(DeepLevels, OfTheFifteenPuzzleComeWithANote) {
  if (is_sanitized) GTEST_SKIP() << "listing the near boards takes minutes here";
  const Scratch folder;
  const Outcome drawn = must(folder,
                             "stepbase sample board --target 1234/5678/9ABC/DEF0 --steps 50 "
                             "--number 3 --seed 1 --seconds 600 --format csv >levels.csv");
  EXPECT_THAT(drawn.err, HasSubstr("they are not uniform"));
  EXPECT_EQ(must(folder, "stepbase board --input levels.csv --seconds 600").out, "50\n50\n50\n");
}

TEST(Sample, StopsWithWhatItFoundAndWhyWhereNothingFits) {
  const Scratch folder;
  for (const std::string options :
       {"board --set 4x5-10 --steps 10 --solutions 1000000000",
        "multiple --length 5000000 --n 1..1000000",
        "multiple --length 40 --n 100000..200000 --m 3 --digits 0123"}) {
    const Outcome outcome = run(folder, "stepbase sample " + options + " --seconds 0.05 --quiet");
    EXPECT_EQ(outcome.code, 1) << options;
    EXPECT_THAT(outcome.err, HasSubstr("stopped looking")) << options;
  }
}

TEST(Sample, MaxGivesTheFarthestBoards) {
  const Scratch folder;
  EXPECT_EQ(
      must(folder,
           "stepbase sample board --target 123/456/780 --steps max --number 2 | sort | cut -f1,3")
          .out,
      "647/850/321\t31\n867/254/301\t31\n");
  EXPECT_EQ(must(folder, "stepbase sample board --steps max --number 144 | cut -f3 | uniq").out,
            "20\n");
  EXPECT_THAT(run(folder, "stepbase sample board --steps max --number 145").err,
              HasSubstr("found only 144 pairs at the most steps"));
}

}  // namespace
}  // namespace stepbase::testing
