#pragma once

#include "base/random.hpp"
#include "puzzles/boards/solve/board_flow.hpp"

namespace stepbase {

struct Climb {
  Board board;
  int steps;  // to the goal, exactly
};

// Walks at random from a goal of alike pieces, mostly away from it, until it is so many steps away
// or has long come no farther. Gives the farthest board that it met.
Climb climb_from(const Board& goal, int steps, BoardFlow& flow, Random& random);

}  // namespace stepbase
