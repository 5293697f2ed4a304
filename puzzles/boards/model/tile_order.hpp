// The targets that go without saying: a board's pieces in rising order, around its walls.
#pragma once

#include "puzzles/boards/model/board.hpp"

namespace stepbase {

Board with_empty_last(const Board& board);   // 123/456/780, the usual one
Board with_empty_first(const Board& board);  // 012/345/678

}  // namespace stepbase
