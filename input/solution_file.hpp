// A proposed solution: one state to a line, or for boards one move to a line.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "input/line_reader.hpp"
#include "puzzles/boards/board.hpp"

namespace stepbase {

// A state in normal spelling, or a move. Whether it is legal is not the reader's business.
using SolutionStep = std::variant<std::string, Move>;

// Each gives the next step, or none at the end, and throws for a line that is neither.
// A move is "row column row column" from 1, in any punctuation, or four digits run together.
std::optional<SolutionStep> next_board_step(LineReader& lines, const Board& source);
std::optional<SolutionStep> next_ladder_step(LineReader& lines, const std::string& language);

}  // namespace stepbase
