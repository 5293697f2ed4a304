// Boards as people type them. Each of these is the board 412/503:
//
//   412/503     4 1 2/5 _ 3     04 01 02/05 00 03     [[4,1,2],[5,0,3]]     412 5.3
//
// With nothing to show where its rows end, a board is a square: 867254301, or 8,6,7,2,5,4,3,0,1.
// Text that could be two different boards is refused.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "puzzles/boards/model/goal.hpp"

namespace stepbase {

// How pieces are shown to people: the eleventh kind as B, or as 11.
enum class Labels { symbols, decimal };

struct TypedBoard {
  Board board;
  Labels labels = Labels::symbols;
};

// Throws unless the text is certainly one board.
TypedBoard read_layout(std::string_view text);
// The same for a puzzle, which must have an empty cell: with none, another symbol was meant as one.
Board read_board(std::string_view text);
// None where `read_board` throws.
std::optional<Board> board_in(std::string_view text);

// The same under any rule. Blocks and cars may be any capital, and a small o is empty.
Board read_board(std::string_view text, const Rule& rule);
std::optional<Board> board_in(std::string_view text, const Rule& rule);
// A target, which may have ? too. With no text at all, it is the source's usual one.
Goal read_goal(std::optional<std::string_view> text, const Board& source, const Rule& rule);
// For a cell of a table, which is empty where it has no target.
inline std::optional<std::string_view> target_in(std::string_view cell) {
  return cell.empty() ? std::nullopt : std::optional(cell);
}
Labels labels_in(std::string_view text, const Rule& rule);

std::string label_of(char kind, Labels labels);

}  // namespace stepbase
