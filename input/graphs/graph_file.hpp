#pragma once

#include <string>

#include "input/text/line_reader.hpp"
#include "puzzles/boards/model/rule.hpp"

namespace stepbase {

// A family such as cycle:6, or a file: an edge list, or one graph in graph6. For a file, a note
// says how its vertices were ordered.
Rule graph_rule(const std::string& name, const TextOptions& options);

}  // namespace stepbase
