#pragma once

#include <optional>
#include <span>

#include "puzzles/boards/model/goal.hpp"
#include "query/output/terminal_line.hpp"

namespace stepbase {

// Draws rigid pieces with their outlines, from that column on, in 2 * height + 1 lines. The piece
// that has just moved has an apostrophe, the target's piece has its letter on every cell, and
// arrows in the frame are its exit:
//
//   +-----+--+--+
//   |A  A |B'|. >
//   +-----+  |  |
void draw_blocks(const Board& board, const Goal& goal, std::optional<Move> move, std::size_t start,
                 std::span<Line> lines, bool has_colour);

inline std::size_t blocks_width(const Board& board) { return 3 * board.width() + 1; }

}  // namespace stepbase
