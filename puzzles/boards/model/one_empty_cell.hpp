// Which boards can be joined where there is one empty cell (Wilson, 1974).
//
// Cut the cells' graph at every cell whose removal would disconnect it. Once the empty cell is back
// where it began, every piece is in the part in which it began. In a part that is a ring, the
// pieces can only have gone round. In any other they can take every order, or every second one if
// the part has two colours. The one exception has seven cells, so it is searched.
#pragma once

#include "puzzles/boards/model/cell_graph.hpp"

namespace stepbase {

// Whether moves take one board to the other within a connected region. In that region the two have
// the same pieces, and one empty cell. O(links).
bool can_be_rearranged(const std::vector<StateId>& region, const Board& source, const Board& target,
                       const CellGraph& cells);

}  // namespace stepbase
