#pragma once

#include "base/random.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"

namespace stepbase {

struct Climb {
  Board board;
  int steps;  // to the goal, exactly
};

// Walks at random from the puzzle's goal, mostly away from it, until it is so many steps away
// or has long come no farther. Gives the farthest board that it met.
Climb climb_from(const Board& goal, int steps, BoardPuzzle& puzzle, Random& random);

}  // namespace stepbase
