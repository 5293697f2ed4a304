#pragma once

#include "base/random.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"
#include "puzzles/boards/solve/bound.hpp"

namespace stepbase {

struct Climb {
  Board board;
  int steps;  // to the goal, exactly
};

// Walks at random from the puzzle's goal, mostly away from it, until it is so many steps away
// or has long come no farther. Gives the farthest board that it met.
Climb climb_from(const Board& goal, int steps, BoardPuzzle& puzzle, Random& random);

// A shortest solution, or none if that is too hard to find.
using TrySolving = std::function<std::optional<std::vector<Move>>(const Board&)>;

// The same where steps are costly. It wanders many moves at a time, mostly those that raise the
// bound, and solves only the board at which it stops. If that is too far, the solution leads back
// to one at exactly those steps. It also stops once `is_over`.
Climb leap_from(const Board& goal, int steps, const CellGraph& cells, Bound& bound,
                const TrySolving& solve, const std::function<bool()>& is_over, Random& random);

}  // namespace stepbase
