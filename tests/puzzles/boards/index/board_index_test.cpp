#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "puzzles/boards/index/board_symmetries.hpp"
#include "puzzles/boards/model/move_rule.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

BoardSet set_like(const std::string& board, const std::string& rule) {
  return {Board::parse(board), Board::parse(board).pieces(), parse_move_rule(rule)};
}

TEST(CellGraph, ItsColoursAndSymmetriesFitItsLinks) {
  expect_property(200, [] {
    const std::string rule = any_rule();
    const CellGraph cells = set_like(any_board(), rule).cells();
    RC_ASSERT(cells.is_dark.has_value() == (rule != "king"));
    for (StateId cell = 0; cell < cells.size(); ++cell) {
      RC_ASSERT(cells.symmetries[0][cell] == cell);
      for (const StateId next : cells.graph.neighbours(cell)) {
        if (cells.is_dark) RC_ASSERT((*cells.is_dark)[cell] != (*cells.is_dark)[next]);
        for (const CellGraph::Symmetry& image : cells.symmetries) {
          RC_ASSERT(std::ranges::count(cells.graph.neighbours(image[cell]), image[next]) == 1);
        }
      }
    }
  });
  for (const auto& [shape, count] : {std::pair{"00/00", 8}, {"000/000", 4}, {"00/0#", 2}}) {
    EXPECT_EQ(set_like(shape, "slide").cells().symmetries.size(), count) << shape;
  }
}

TEST(BoardIndex, NumbersEveryBoardInTheOrderOfSpellingsWithItsMoves) {
  expect_property(150, [] {
    const std::string like = any_board();
    const std::string rule = any_rule();
    const plain::BoardGraph expected(like, rule);
    const BoardIndex index(set_like(like, rule));
    const Graph graph = index.graph();
    RC_ASSERT(index.size() == expected.boards.size());
    RC_ASSERT(2 * static_cast<std::size_t>(index.set().edges()) == expected.links.size());
    RC_ASSERT(index.set().components() == std::ranges::max(components_of(graph)) + 1);
    index.for_each_board([&](StateId id, Cells cells) {
      RC_ASSERT(index.spell(cells) == expected.boards[id]);
      RC_ASSERT(index.id_of(cells) == id && index.board_at(id) == cells);
      RC_ASSERT(index.cells_of(Board::parse(expected.boards[id])) == cells);
      RC_ASSERT(std::ranges::is_permutation(
          graph.neighbours(id),
          std::span(expected.links)
              .subspan(expected.starts[id], expected.starts[id + 1] - expected.starts[id])));
    });
  });
}

TEST(BoardIndex, UsesAllSixtyFourBits) {
  for (const int pieces : {0, 1, 2, 62, 63, 64}) {
    const BoardIndex index(BoardSet(Board(8, 8), pieces, MoveRule::knight));
    std::set<Cells> boards;
    index.for_each_board([&](StateId id, Cells cells) {
      EXPECT_EQ(index.id_of(cells), id);
      EXPECT_EQ(std::popcount(cells), pieces);
      boards.insert(cells);
    });
    EXPECT_EQ(boards.size(), (std::array{1, 64, 2016}[std::min(pieces, 64 - pieces)]));
  }
}

TEST(BoardSymmetries, KeepDistances) {
  expect_property(200, [] {
    const std::string source = any_board();
    const std::string rule = any_rule();
    const std::string target = any_of(plain::boards_like(source));
    const BoardIndex index(set_like(source, rule));
    const BoardSymmetries symmetries(index);
    const int symmetry = any_number(0, symmetries.size() - 1);
    const auto image = [&](const std::string& board) {
      return index.spell(symmetries.apply(symmetry, index.cells_of(Board::parse(board))));
    };
    RC_ASSERT(plain::steps_in(plain::reach_of_board(image(source), rule), image(target)) ==
              plain::steps_in(plain::reach_of_board(source, rule), target));
  });
}

TEST(BoardSymmetries, PartTheUsualSetInto887Classes) {
  const BoardIndex index(*BoardSet::named("4x4-8"));
  const BoardSymmetries symmetries(index);
  const BoardClasses classes(index, symmetries);
  int boards = 0;
  for (const StateId least : classes.least) boards += symmetries.class_size(index.board_at(least));
  EXPECT_EQ(classes.least.size(), 887);
  EXPECT_EQ(boards, 12870);
}

TEST(BoardSet, RefusesWhatCannotBeNumbered) {
  EXPECT_THAT(error_of([] { BoardSet::named("9x9-2"); }), ::testing::HasSubstr("64 cells"));
  EXPECT_THAT(error_of([] { const BoardIndex index(*BoardSet::named("6x6-18")); }),
              ::testing::HasSubstr("9,075,135,300 boards"));
  EXPECT_THAT(error_of([] { BoardSet::named("2x2-5"); }), ::testing::HasSubstr("do not fit"));
  EXPECT_FALSE(BoardSet::named("4x4-7-ring"));
  EXPECT_EQ(BoardSet::named("3x4-5-king")->rules(), "0000/0000/0000 5 king");
}

}  // namespace
}  // namespace stepbase::testing
