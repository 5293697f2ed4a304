#include "puzzles/boards/solve/searched_puzzle.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/boards/model/board_parity.hpp"

namespace stepbase {

SearchedPuzzle::SearchedPuzzle(const Goal& goal, CellGraph cells, SearchLimits limits)
    : CellPuzzle(goal.board), rule_(goal.rule), cells_(std::move(cells)), allowance_(limits) {}

Board SearchedPuzzle::representative(Board board) {
  if (!target().has_wildcards()) return board;
  const auto is_free = [&](char cell) {
    return Board::is_piece(cell) && target().count(cell) == 0;
  };
  const auto free_kind = std::ranges::find_if(Board::symbols, is_free);
  if (free_kind == Board::symbols.end()) return board;
  std::string spelling = board.spelling();
  std::ranges::replace_if(spelling, is_free, *free_kind);
  return Board::parse(spelling);
}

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
