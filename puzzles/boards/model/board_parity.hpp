// What moves cannot change.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "puzzles/boards/model/cell_graph.hpp"

namespace stepbase {

// Where some cells of two colours hold one hole and no two alike pieces, a move swaps two different
// symbols and takes the hole to the other colour. So it keeps the parity of the pairs that are out
// of order plus the hole's colour. 123/450 and 123/540 differ in that, and no moves join them.
class BoardParity {
 public:
  // None unless the board is like that in these cells, which no move may leave.
  static std::optional<BoardParity> in(const std::vector<StateId>& region, const Board& board,
                                       const CellGraph& cells);

  [[nodiscard]] bool is_odd(std::string_view spelling) const;

 private:
  struct Cell {
    int offset;
    bool is_dark;
  };

  std::vector<Cell> cells_;
};

// True if it shows with no search that no moves join two boards of one set: some connected region
// has other pieces in one than in the other, differs with no empty cell, or has just one and
// cannot be rearranged so. On a board with one empty cell, all other pairs have a solution, unless
// the target has wildcards.
bool are_plainly_apart(const Board& source, const Board& target, const CellGraph& cells);

}  // namespace stepbase
