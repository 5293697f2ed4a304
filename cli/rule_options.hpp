// How pieces move, for both programs.
#pragma once

#include "cli/command.hpp"
#include "puzzles/boards/model/rule.hpp"

namespace stepbase {

inline constexpr Option graph_option{
    "graph", "G",
    "move along path:N, cycle:N, complete:N, torus:RxC, hypercube:D, or a file's graph"};

// By --moves or --graph; slides, with neither.
Rule rule_of(const Arguments& arguments);

}  // namespace stepbase
