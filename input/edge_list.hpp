#pragma once

#include "input/line_reader.hpp"
#include "puzzles/paths/graph.hpp"

namespace stepbase {

// A link to a line, as NetworkX and spreadsheets write them. A note says how the vertices were
// ordered.
Graph read_edge_list(LineReader& lines, const Notes& note);

}  // namespace stepbase
