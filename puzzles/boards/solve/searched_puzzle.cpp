#include "puzzles/boards/solve/searched_puzzle.hpp"

#include <utility>

#include "puzzles/boards/model/board_parity.hpp"

namespace stepbase {

SearchedPuzzle::SearchedPuzzle(const Goal& goal, CellGraph cells, SearchLimits limits)
    : CellPuzzle(goal.board), rule_(goal.rule), cells_(std::move(cells)), allowance_(limits) {}

bool SearchedPuzzle::is_within(const Board& source, int most_steps) {
  Known& known = known_[source];
  if (known.solution) return std::ssize(*known.solution) <= most_steps;
  if (most_steps <= known.too_few_steps || are_plainly_apart(source, target(), cells_)) {
    return false;
  }
  known.solution = search(source, {known.too_few_steps + 1, most_steps});
  if (!known.solution) known.too_few_steps = most_steps;
  return known.solution.has_value();
}

std::optional<int> SearchedPuzzle::steps(const Board& source) {
  if (!is_within(source, INT32_MAX)) return std::nullopt;
  return known_.at(source).solution->size();
}

std::vector<Move> SearchedPuzzle::solution(const Board& source) {
  return steps(source) ? *known_.at(source).solution : std::vector<Move>();
}

}  // namespace stepbase
