#include "puzzles/boards/model/board_parity.hpp"

#include <gtest/gtest.h>

#include "tests/plain/plain.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

TEST(OneEmptyCell, BoardsAreApartExactlyWhereBfsFindsNoWay) {
  expect_property(200, [] {
    const AnyTiles tiles = any_tiles();
    const plain::Reach reach = plain::reach_of_board(tiles.goal.board.spelling(), tiles.plain_rule);
    for (int tries = 0; tries < 20; ++tries) {
      const Board any = any_order_of(tiles.goal.board);
      const auto& reached = std::next(reach.begin(), any_number(0, reach.size() - 1))->first;
      RC_ASSERT(are_plainly_apart(any, tiles.goal.board, tiles.goal.cells()) ==
                !reach.contains(any.spelling()));
      RC_ASSERT(!are_plainly_apart(Board::parse(reached), tiles.goal.board, tiles.goal.cells()));
    }
  });
}

// A hexagon with a cell between two opposite corners: Wilson's exception.
TEST(OneEmptyCell, ASixthOfTheBoardsCanBeSolvedOnTheTrickySixPuzzle) {
  const Goal goal{
      Board::parse("1234560/"),
      Rule(graph_of(7, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {0, 5}, {0, 6}, {3, 6}}))};
  std::string pieces = "123456";
  int solvable = 0;
  do {
    solvable += are_plainly_apart(Board::parse(pieces + "0/"), goal.board, goal.cells()) ? 0 : 1;
  } while (std::next_permutation(pieces.begin(), pieces.end()));
  EXPECT_EQ(solvable, 120);
}

}  // namespace
}  // namespace stepbase::testing
