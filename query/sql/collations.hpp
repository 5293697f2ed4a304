// The two ways of comparing text that the SQL functions bring.
#pragma once

#include <string>
#include <string_view>

namespace stepbase {

// Under this one, all spellings of one board are equal.
inline constexpr const char* board_collation = "stepbase_board";
int compare_boards(std::string_view first, std::string_view second);

// A board's normal spelling, or the text itself if it is no board.
std::string board_key(std::string_view text);

// Under this one, numbers of any length compare exactly, in any form in which SQLite writes them:
// 999 < 1.0e+20. Other text comes after them.
inline constexpr const char* number_collation = "stepbase_number";
int compare_numbers(std::string_view first, std::string_view second);

}  // namespace stepbase
