// Hard layouts of cars are rare, so they are found by climbing. A climb adds, removes or moves a
// car or a wall, and keeps the change unless the layout's farthest board gets nearer to the exit.
// The car A must reach the right end of the middle row.
#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "puzzles/boards/model/rule.hpp"
#include "puzzles/sampling/board_climb.hpp"

namespace stepbase {

struct CarYard {
  int height;
  int width;
  Range walls;
  RigidRule rule;
};

// Throws unless the car A and the walls fit.
void require_yard(const CarYard& yard);

// A farthest board of each layout that was harder than all before it. It stops at those steps, or
// once it has long come no farther.
std::vector<Climb> climb_cars(const CarYard& yard, int steps, Random& random);

// A level with exactly those steps, which are no more than the board's. No car can be taken off it
// without changing them, and its letters are in reading order. None if that is too hard to settle.
std::optional<Board> level_from(const Board& board, int steps, RigidRule rule);

}  // namespace stepbase
