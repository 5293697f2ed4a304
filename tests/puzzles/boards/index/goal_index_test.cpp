#include "puzzles/boards/index/goal_index.hpp"

#include <gtest/gtest.h>

#include "puzzles/boards/model/move_rule.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

TEST(GoalIndex, GivesEachBoardThatMovesCanReachASlotOfItsOwn) {
  expect_property(100, [] {
    const std::string goal = any_board_with_kinds();
    const std::string rule = any_rule();
    const GoalIndex index({Board::parse(goal), parse_move_rule(rule)});
    const plain::Reach reach = plain::reach_of_board(goal, rule);
    const std::vector<std::string> boards = plain::boards_like(goal);
    RC_ASSERT(index.goal().arrangements() == static_cast<double>(boards.size()));
    Slot slots = 0;
    for (const std::string& board : boards) {
      const std::optional<Slot> slot = index.slot_of(board);
      RC_ASSERT((slot ? index.board_at(*slot) == board : !reach.contains(board)));
      slots += slot ? 1 : 0;
    }
    RC_ASSERT(slots == index.size());
  });
}

TEST(GoalIndex, LeavesOutTheHalfThatParityRulesOut) {
  EXPECT_EQ(GoalIndex({Board::parse("1234/5678/9AB0"), MoveRule::slide}).size(), 239'500'800);
  EXPECT_EQ(GoalIndex({Board::parse("1234/5678/9AB0"), MoveRule::king}).size(), 479'001'600);
}

TEST(GoalIndex, HoldsTheMostMarksAndTheMostCells) {
  for (const std::string& goal :
       {std::string(16, '1') + std::string(17, '0') + '/', "12" + std::string(4094, '0') + '/'}) {
    const GoalIndex index({Board::parse(goal), MoveRule::slide});
    EXPECT_EQ(index.size(), index.goal().arrangements());
    for (const Slot slot : {0U, index.size() / 3, index.size() - 1}) {
      EXPECT_EQ(index.slot_of(index.board_at(slot)), slot);
    }
  }
}

}  // namespace

}  // namespace stepbase::testing
