#include <gmock/gmock.h>

#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/board_path.hpp"
#include "puzzles/boards/patterns/pattern_puzzle.hpp"
#include "puzzles/boards/patterns/pattern_search.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

// The pieces, dealt at random into patterns, which may split a kind.
std::shared_ptr<PatternSet> any_patterns(const Goal& goal) {
  Partition partition(any_number(1, 3));
  for (const char symbol : goal.board.spelling()) {
    if (Board::is_piece(symbol)) partition[any_number(0, partition.size() - 1)] += symbol;
  }
  std::erase(partition, "");
  for (std::string& pieces : partition) std::ranges::sort(pieces);
  std::shared_ptr<PatternSet> set = PatternSet::of(goal, partition);
  set->fill(1, [](std::uint64_t /*entries*/) {});
  return set;
}

TEST(Patterns, NeverOverestimateAndAreExactWithEveryPiece) {
  expect_property(is_sanitized ? 40 : 200, [] {
    const AnyTiles tiles = any_tiles();
    RC_PRE(tiles.goal.board.pieces() > 0);
    const std::shared_ptr<PatternSet> set = any_patterns(tiles.goal);
    const CellGraph cells = tiles.goal.cells();
    const plain::Reach reach = plain::reach_of_board(tiles.goal.board.spelling(), tiles.plain_rule);
    std::size_t count = 0;
    for (const auto& [board, reached] : reach) {
      if (count++ % (1 + reach.size() / 200) != 0) continue;
      const int bound = PatternSearch(set, nullptr, tiles.goal, cells, Board::parse(board)).bound();
      RC_ASSERT(bound <= reached.steps);
      RC_ASSERT(bound == reached.steps || set->patterns().size() > 1);
    }
  });
}

TEST(Patterns, GiveTheStepsCountsAndHintsOfPlainBfs) {
  expect_property(is_sanitized ? 40 : 200, [] {
    const AnyTiles tiles = any_tiles();
    const Goal& goal = tiles.goal;
    RC_PRE(goal.board.pieces() > 0);
    const plain::Reach reach = plain::reach_of_board(goal.board.spelling(), tiles.plain_rule);
    PatternPuzzle stored(goal, {.stored = any_patterns(goal)}, {.seconds = 600});
    PatternPuzzle live(goal, {std::make_shared<LivePatterns>(goal)}, {.seconds = 600});

    const Board any = any_order_of(goal.board);
    RC_ASSERT(stored.steps(any) == plain::steps_in(reach, any.spelling()));
    const auto [spelling, due] = *std::next(reach.begin(), any_number(0, reach.size() - 1));
    const Board source = Board::parse(spelling);
    const BoardPath path{source, stored.solution(source)};
    RC_ASSERT(std::ssize(path.moves) == due.steps && path.end() == goal.board);
    RC_ASSERT(plain::is_board_path(path.spellings(), tiles.plain_rule));
    RC_ASSERT(live.solution(source) == path.moves);
    RC_ASSERT(live.count(source) == std::to_string(due.solutions));

    const plain::Reach back = plain::reach_of_board(spelling, tiles.plain_rule);
    for (const Hint& hint : stored.hints(goal.board, stored.steps_from_beside(source))) {
      RC_ASSERT(hint.steps == plain::steps_in(back, hint.state));
    }
  });
}

TEST(Patterns, AreChosenAsLargeAndAsCompactAsFit) {
  const Goal fifteen{Board::parse("0123/4567/89AB/CDEF"), MoveRule::slide};
  const auto set = PatternSet::chosen(fifteen, 200 << 20);
  EXPECT_THAT(set->partition(),
              ::testing::AnyOf(Partition{"1234567", "89ABCDEF"}, Partition{"14589CD", "2367ABEF"}));
  EXPECT_LE(set->table_bytes(), 200 << 20);
  EXPECT_EQ(PatternSet::chosen(fifteen, 0)->patterns().size(), 15);
}

TEST(Patterns, PastTheLimitGiveTheLowerBoundThatWasReached) {
  const Goal goal{Board::parse("0123/4567/89AB/CDEF"), MoveRule::slide};
  PatternPuzzle puzzle(goal, {std::make_shared<LivePatterns>(goal)}, {.seconds = 0});
  EXPECT_THAT(error_of([&] { puzzle.steps(read_board("15 14 13 12 10 11 8 9 2 6 5 1 3 7 4 0")); }),
              ::testing::ContainsRegex("the board needs at least [56]. steps"));
}

}  // namespace
}  // namespace stepbase::testing
