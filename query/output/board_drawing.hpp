#pragma once

#include <string>
#include <vector>

#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

// A solution's boards side by side, in as many rows as `width` columns need, with each move marked.
std::string drawing_of(const std::vector<State>& path, int width, bool colour);

}  // namespace stepbase
