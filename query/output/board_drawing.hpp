#pragma once

#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/board_path.hpp"

namespace stepbase {

// Prints a solution's boards side by side, in as many rows as `width` columns need, with each move
// shown.
void print_drawing(const BoardPath& path, const Goal& goal, Labels labels, int width, bool colour);

}  // namespace stepbase
