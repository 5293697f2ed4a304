#include "puzzles/boards/solve/board_flow.hpp"

#include <gmock/gmock.h>

#include <set>

#include "puzzles/boards/model/move_rule.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

TEST(BoardFlow, EqualsPlainBfsAndGivesLegalPaths) {
  expect_property(400, [] {
    const std::string source = any_board();
    const std::string rule = any_rule();
    const std::string target = any_of(plain::boards_like(source));
    const std::optional<int> steps = plain::steps_in(plain::reach_of_board(source, rule), target);
    Board board = Board::parse(source);
    BoardFlow flow(CellGraph::of_rectangle(board, parse_move_rule(rule)));
    RC_ASSERT(flow.steps(board, Board::parse(target)) == steps);
    std::vector<std::string> path{source};
    for (const Move move : flow.solution(board, Board::parse(target))) {
      board = board.after(move);
      path.push_back(board.spelling());
    }
    RC_ASSERT(plain::is_board_path(path, rule));
    RC_ASSERT(std::ssize(path) == steps.value_or(0) + 1);
    RC_ASSERT(path.back() == (steps ? target : source));
  });
}

TEST(BoardFlow, KnowsEveryCloserMoveWhateverWasAskedBefore) {
  expect_property(150, [] {
    const std::vector<std::string> boards = plain::boards_like(any_board());
    const std::string rule = any_rule();
    BoardFlow flow(CellGraph::of_rectangle(Board::parse(boards[0]), parse_move_rule(rule)));
    for (int round = 0; round < 2; ++round) {
      const std::string target = any_of(boards);
      const plain::Reach reach = plain::reach_of_board(target, rule);
      for (int query = 0; query < 10; ++query) {
        const Board source = Board::parse(any_of(boards));
        std::set<std::string> expected;
        for (const std::string& next : plain::next_boards(source.spelling(), rule)) {
          if (plain::steps_in(reach, next) < plain::steps_in(reach, source.spelling())) {
            expected.insert(next);
          }
        }
        std::set<std::string> found;
        for (const Move move : flow.closer_moves(source, Board::parse(target))) {
          found.insert(source.after(move).spelling());
        }
        RC_ASSERT(found == expected);
      }
    }
  });
}

}  // namespace
}  // namespace stepbase::testing
