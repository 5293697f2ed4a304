// Every live source of steps, held to plain BFS through the one interface.
#include <gtest/gtest.h>

#include "puzzles/boards/model/board_path.hpp"
#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/solve/a_star.hpp"
#include "puzzles/boards/solve/board_levels.hpp"
#include "puzzles/boards/solve/kinds_bound.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

// The least that CONTRIBUTING.md asks of a bound.
class MisplacedPieces final : public Bound {
 public:
  explicit MisplacedPieces(const Board& target) : target_(target.spelling()) {}

  int steps_from(std::string_view spelling) override {
    int misplaced = 0;
    for (std::size_t at = 0; at < target_.size(); ++at) {
      misplaced += Board::is_piece(spelling[at]) && spelling[at] != target_[at] ? 1 : 0;
    }
    return misplaced;
  }

 private:
  std::string target_;
};

void expect_plain_answers(BoardPuzzle& puzzle, const std::string& target, const std::string& rule) {
  const Board source = Board::parse(any_of(plain::boards_like(target)));
  const plain::Reach reach = plain::reach_of_board(target, rule);
  RC_ASSERT(puzzle.steps(source) == plain::steps_in(reach, source.spelling()));
  const std::vector<Hint> hints = puzzle.hints(source);
  RC_ASSERT(hints.size() == plain::next_boards(source.spelling(), rule).size());
  for (const Hint& hint : hints) RC_ASSERT(hint.steps == plain::steps_in(reach, hint.state));
  if (!reach.contains(source.spelling())) {
    RC_ASSERT(puzzle.count(source) == "0");
    return;
  }
  const plain::Reached due = reach.at(source.spelling());
  const std::uint64_t up_to_five = std::min<std::uint64_t>(5, due.solutions);
  RC_ASSERT(puzzle.count(source) == std::to_string(due.solutions));
  RC_ASSERT(std::cmp_equal(puzzle.count_up_to(source, 5), up_to_five));
  std::vector<std::vector<State>> paths = puzzle.solutions(source, 5);
  RC_ASSERT(paths.size() == up_to_five);
  paths.push_back(BoardPath{source, puzzle.solution(source)}.spellings());
  for (const std::vector<State>& path : paths) {
    RC_ASSERT(plain::is_board_path(path, rule));
    RC_ASSERT(std::tuple(path.front(), path.back(), std::ssize(path)) ==
              std::tuple(source.spelling(), target, due.steps + 1L));
  }
}

TEST(BoardPuzzle, AStarWithAnyBoundAndAFinishedBfsEqualPlainBfs) {
  expect_property(200, [] {
    const std::string target = any_board_with_kinds();
    const std::string rule = any_rule();
    const Goal goal{Board::parse(target), parse_move_rule(rule)};
    const CellGraph cells = goal.cells();
    AStarPuzzle by_kinds(goal, cells, std::make_unique<KindsBound>(goal.board, cells));
    expect_plain_answers(by_kinds, target, rule);
    AStarPuzzle by_misplaced(goal, cells, std::make_unique<MisplacedPieces>(goal.board));
    expect_plain_answers(by_misplaced, target, rule);
    BoardLevels levels(goal.board, cells);
    levels.search_to(INT32_MAX, UINT64_MAX);
    expect_plain_answers(levels, target, rule);
  });
}

TEST(BoardPuzzle, TheFlowEqualsPlainBfs) {
  expect_property(200, [] {
    const std::string target = any_board();
    const std::string rule = any_rule();
    const Goal goal{Board::parse(target), parse_move_rule(rule)};
    FlowPuzzle puzzle(goal.board, std::make_shared<BoardFlow>(goal.cells()));
    expect_plain_answers(puzzle, target, rule);
  });
}

}  // namespace
}  // namespace stepbase::testing
