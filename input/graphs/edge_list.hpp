#pragma once

#include <string>

#include "input/text/line_reader.hpp"
#include "puzzles/paths/graph.hpp"

namespace stepbase {

struct EdgeList {
  Graph graph;
  std::vector<std::string> names;  // by vertex
};

// A link to a line, as NetworkX and spreadsheets write them. Throws if the file could be anything
// else. A note says how the vertices were ordered.
EdgeList read_edge_list(LineReader& lines, const Notes& note);

}  // namespace stepbase
