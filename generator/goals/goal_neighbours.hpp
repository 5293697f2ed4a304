// The least steps among each board's neighbours in a goal table, for its proof.
//
// The searches move marks and bits. This moves pieces in spellings, and asks for their slots as a
// lookup does. That takes too long for every board, so it uses that a slot is the sum of a number
// for each half of the board. In a matrix, a row has one first half and a column one second half.
// If the boards at (r, c), (r, C), (R, c) and (R, C) all have the same move, the slots after it
// obey
//
//   after(r, c) = after(r, C) + after(R, c) - after(R, C)
//
// So it spells the boards of one row and one column, and adds for the rest.
// Immutable once built; safe to share between threads. The arguments must outlive it.
#pragma once

#include <string>
#include <vector>

#include "puzzles/boards/index/goal_index.hpp"

namespace stepbase {

class GoalNeighbours {
 public:
  // A part of a matrix, small enough for the cache.
  struct Patch {
    [[nodiscard]] Slot at(Slot row, Slot column) const { return first + row * stride + column; }

    Slot first;
    Slot stride;
    Slot rows;
    Slot columns;
  };

  // `steps` has a byte for each slot.
  GoalNeighbours(const GoalIndex& index, std::string_view steps);

  [[nodiscard]] std::vector<Patch> patches() const;  // which hold each slot once
  // Row by row; `no_way` for a board with no move. None if the index contradicts itself.
  [[nodiscard]] std::optional<std::vector<std::uint8_t>> least_in(const Patch& patch) const;

 private:
  class PatchWalk;

  const GoalIndex& index_;
  std::string_view steps_;
  std::vector<int> offsets_;            // by cell
  std::vector<bool> is_in_first_half_;  // by offset
  std::vector<std::pair<int, int>>
      crossings_;  // the offsets of linked cells in the first half and the second
};

}  // namespace stepbase
