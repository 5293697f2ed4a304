#include <gmock/gmock.h>

#include "puzzles/boards/solve/a_star.hpp"
#include "puzzles/boards/solve/kinds_bound.hpp"
#include "tests/support/errors.hpp"

namespace stepbase::testing {
namespace {

std::optional<int> searched(const char* source, const char* target, MoveRule rule = MoveRule::slide,
                            SearchLimits limits = {}) {
  const Goal goal{Board::parse(target), rule};
  AStarPuzzle puzzle(goal, goal.cells(), std::make_unique<KindsBound>(goal.board, goal.cells()),
                     limits);
  return puzzle.steps(Board::parse(source));
}

TEST(AStar, GivesThePublishedAnswers) {
  EXPECT_EQ(searched("867/254/301", "123/456/780"), 31);
  EXPECT_EQ(searched("123/540", "123/450"), std::nullopt);
  EXPECT_EQ(searched("101/000/202", "202/000/101", MoveRule::knight), 16);
}

TEST(AStar, ParityAndRegionsRuleOutBoardsWithNoSearch) {
  constexpr SearchLimits nothing{.bytes = 0};
  EXPECT_EQ(searched("1234/5678/9ABC/DFE0", "1234/5678/9ABC/DEF0", MoveRule::slide, nothing),
            std::nullopt);
  EXPECT_EQ(searched("100#200/", "020#010/", MoveRule::king, nothing), std::nullopt);
  EXPECT_EQ(searched("12#3000/", "21#0003/", MoveRule::king, nothing), std::nullopt);
}

TEST(AStar, PastItsLimitsNamesTheTableOrSaysThatNoneFits) {
  EXPECT_THAT(error_of([] {
                searched("#867/#254/#301", "#123/#456/#780", MoveRule::king, {.bytes = 1000});
              }),
              ::testing::EndsWith("a goal table has no such limit"));
  EXPECT_THAT(error_of([] {
                searched("2314/5678/9ABC/DEF0", "1234/5678/9ABC/DEF0", MoveRule::slide,
                         {.seconds = 0});
              }),
              ::testing::HasSubstr("no table would fit, as the pieces have 20,922,789,888,000"));
}

}  // namespace

}  // namespace stepbase::testing
