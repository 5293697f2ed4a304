#include "puzzles/boards/solve/a_star.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/solve/kinds_bound.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/properties.hpp"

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

class NoBound final : public Bound {
 public:
  int steps_from(std::string_view /*spelling*/) override { return 0; }
};

TEST(AStar, EqualsPlainBfsWithEveryBound) {
  expect_property(100, [] {
    const std::string rule = any_rule();
    const Goal goal{Board::parse(any_board_with_kinds()), parse_move_rule(rule)};
    std::vector<std::unique_ptr<Bound>> bounds;
    bounds.push_back(std::make_unique<NoBound>());
    bounds.push_back(std::make_unique<KindsBound>(goal.board, goal.cells()));

    const plain::Reach reach = plain::reach_of_board(goal.board.spelling(), rule);
    const auto [source, due] = *std::next(reach.begin(), any_number(0, reach.size() - 1));
    for (std::unique_ptr<Bound>& bound : bounds) {
      RC_ASSERT(bound->steps_from(goal.board.spelling()) == 0);
      for (const std::string& next : plain::next_boards(source, rule)) {
        RC_ASSERT(std::abs(bound->steps_from(source) - bound->steps_from(next)) <= 1);
      }
      AStarPuzzle puzzle(goal, goal.cells(), std::move(bound));
      RC_ASSERT(puzzle.steps(Board::parse(source)) == due.steps);
    }
  });
}

TEST(AStar, ParityAndRegionsRuleOutBoardsWithNoSearch) {
  constexpr SearchLimits nothing{.bytes = 0};
  EXPECT_EQ(searched("1234/5678/9ABC/DFE0", "1234/5678/9ABC/DEF0", MoveRule::slide, nothing),
            std::nullopt);
  EXPECT_EQ(searched("100#200/", "020#010/", MoveRule::king, nothing), std::nullopt);
  EXPECT_EQ(searched("12#3000/", "21#0003/", MoveRule::king, nothing), std::nullopt);
}

TEST(AStar, PastItsLimitsGivesTheLowerBoundThatItReached) {
  EXPECT_THAT(error_of([] {
                searched("2314/5678/9ABC/DEF0", "1234/5678/9ABC/DEF0", MoveRule::slide,
                         {.seconds = 0});
              }),
              ::testing::EndsWith("0 s of processor time; the board needs at least 4 steps"));
}

TEST(SearchLimits, CountProcessorTimeAndNotTheClock) {
  Allowance allowance({.seconds = 0.05});
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  EXPECT_TRUE(allowance.covers(0));
}

}  // namespace

}  // namespace stepbase::testing
