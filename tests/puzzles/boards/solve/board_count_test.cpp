#include <gtest/gtest.h>

#include <boost/multiprecision/cpp_int.hpp>

#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/solve/board_flow.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

TEST(BoardCount, IsThatOfPlainBfsForEveryTarget) {
  expect_property(200, [] {
    const std::string source = any_board();
    const std::string rule = any_rule();
    BoardFlow flow(CellGraph::of_rectangle(Board::parse(source), parse_move_rule(rule)));
    for (const auto& target : plain::reach_of_board(source, rule)) {
      RC_ASSERT(flow.count(Board::parse(source), Board::parse(target.first)) ==
                std::to_string(target.second.solutions));
    }
  });
}

// Two pieces that each go n cells along one row make a ballot sequence, and so do two holes.
TEST(BoardCount, OfTwoInARowIsACatalanNumber) {
  constexpr int way = 150;
  boost::multiprecision::cpp_int catalan = 1;
  for (int n = 0; n < way; ++n) catalan = catalan * (4 * n + 2) / (n + 2);
  for (const char* cells : {"10", "01"}) {
    const std::string two(2, cells[0]);
    const std::string rest(way, cells[1]);
    BoardFlow flow(CellGraph::of_rectangle(Board(1, way + 2), MoveRule::slide));
    EXPECT_EQ(flow.count(Board::parse(two + rest), Board::parse(rest + two)), catalan.str());
  }
}

}  // namespace
}  // namespace stepbase::testing
