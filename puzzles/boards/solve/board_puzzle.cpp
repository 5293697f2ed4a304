#include "puzzles/boards/solve/board_puzzle.hpp"

#include "puzzles/boards/solve/board_levels.hpp"
#include "puzzles/paths/puzzle_methods.hpp"

namespace stepbase {

template class Puzzle<Board, Move>;

void CellPuzzle::for_each_around(Range steps, const StateVisitor& visit) {
  // Nothing is visited until all is known to fit, so that a refusal follows no partial list.
  BoardLevels levels(target_, cells());
  const std::uint64_t most = room_for(target_.spelling());
  if (!levels.search_to(steps.last, most)) {
    throw bad_input(
        "listing these targets with no table is past the limit of {} states of this size after {}",
        with_commas(most), counted(levels.farthest(), "step"));
  }
  for (int level = steps.first; level <= levels.farthest(); ++level) {
    for (const std::string_view board : levels.level(level)) visit(State(board), level);
  }
}

}  // namespace stepbase
