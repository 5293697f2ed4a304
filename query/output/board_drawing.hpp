#pragma once

#include "puzzles/boards/model/board_notation.hpp"
#include "query/output/path_view.hpp"

namespace stepbase {

// Prints a solution's boards side by side, in as many rows as `width` columns need, with each move
// marked.
void print_drawing(const PathView& path, Labels labels, int width, bool colour);

}  // namespace stepbase
