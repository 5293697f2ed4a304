// Blocks and cars, as they stand in a spelling.
#pragma once

#include <vector>

#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/model/rule.hpp"

namespace stepbase {

inline constexpr int max_rigid_cells = 64;

struct RigidPiece {
  char symbol;
  std::vector<Place> cells;  // in reading order

  // Its cells, counted from the first.
  [[nodiscard]] std::vector<Place> shape() const;
  // Where it may go in one cell's step.
  [[nodiscard]] std::vector<Leap> ways(RigidRule rule) const;
};

// The cells with each symbol, in the order of their first cells.
std::vector<RigidPiece> rigid_pieces_of(const Board& board);

// Throws if the board is too large, a piece is in two parts, or a car is not straight.
void require_rigid_pieces(const Board& board, RigidRule rule);

// By piece, and then by where it goes. Each is one step in the rule's metric.
std::vector<Move> rigid_moves(const Board& board, RigidRule rule);

// Whether it is on the board, and in no other's way, with its first cell there.
bool fits_at(const RigidPiece& piece, Place first, const Board& board);

}  // namespace stepbase
