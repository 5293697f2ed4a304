// A solution of a sliding board with one empty cell, as the directions in which that cell moves:
// "DRD" is down, right, down.
#pragma once

#include <string>
#include <vector>

#include "puzzles/boards/model/rule.hpp"

namespace stepbase {

inline bool has_slides(const Board& board, const Rule& rule) {
  return rule == MoveRule::slide && board.free_cells() - board.pieces() == 1;
}

// The moves must be slides.
std::string slides_of(const std::vector<Move>& moves);

// The move that takes the board's empty cell U, D, L or R. It may leave the board.
Move slide_on(const Board& board, char direction);

char opposite_of(char direction);

}  // namespace stepbase
