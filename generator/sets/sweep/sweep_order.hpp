#pragma once

#include <vector>

#include "puzzles/boards/model/cell_graph.hpp"

namespace stepbase {

// An order of up to 64 cells that keeps the sweep's profiles few. Each connected region is whole
// before the next begins. It is the best of reading order, that of the columns, and a beam search
// over the sets of cells that are taken.
std::vector<StateId> sweep_order(const CellGraph& cells);

}  // namespace stepbase
