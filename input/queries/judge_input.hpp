// The input formats of online judges. Each reader calls `answer` as soon as a case is whole, and
// names the line of any Error that `answer` throws for bad input.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "input/text/line_reader.hpp"
#include "puzzles/boards/model/board.hpp"
#include "puzzles/ladders/word_list.hpp"

namespace stepbase {

// Eight rows of four binary digits.
void read_board_cases(LineReader& lines,
                      const std::function<void(const Board& source, const Board& target)>& answer);

// Blocks of a count and that many pairs.
void read_multiple_cases(LineReader& lines,
                         const std::function<void(std::int64_t n, std::int64_t m)>& answer);

struct LadderCase {
  std::string source;  // in normal spelling
  std::string target;
  WordList words;
};

// Two JSON strings and an array of them, bare or labelled as on a problem's page.
void read_ladder_cases(LineReader& lines, const std::function<void(const LadderCase&)>& answer);

}  // namespace stepbase
