// A solution step by step, with each move shown.
#pragma once

#include <vector>

#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/board_path.hpp"
#include "puzzles/boards/model/goal.hpp"
#include "puzzles/paths/puzzle.hpp"
#include "query/pictures/picture.hpp"

namespace stepbase {

// A ladder is not empty.
Picture boards_picture(const BoardPath& path, const Goal& goal, Labels labels);
Picture ladder_picture(const std::vector<State>& ladder);

// The same for a page, where they follow its width. A very long path of boards loses its middle.
std::string html_boards(const BoardPath& path, const Goal& goal);
std::string html_ladder(const std::vector<State>& ladder);

}  // namespace stepbase
