// Counts the shortest solutions between two boards, level by level, with no flow for each board.
//
// Take the links that some cheapest flow uses. A way along them is never longer than it need be, so
// a board lies on a shortest solution exactly if moves along them lead to it, and its pieces can be
// matched with target cells that those links lead to. One matching is kept, and mended from board
// to board. For 1010/ to 0101/ the links are 0 -> 1 and 2 -> 3, and all four boards count.
#pragma once

#include <string>

#include "puzzles/boards/model/cell_graph.hpp"

namespace stepbase {

struct CellLink {
  StateId from;
  StateId to;
};

// As Puzzle::count, for alike pieces. The links are all that shortest solutions take.
std::string count_board_solutions(const CellGraph& cells, const std::vector<CellLink>& links,
                                  const Board& source, const Board& target, int steps);

}  // namespace stepbase
