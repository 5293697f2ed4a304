// A proposed solution: perhaps a count of its steps, and then states or moves. They stand one to a
// line, and states also with arrows between them.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "input/line_reader.hpp"
#include "puzzles/boards/board.hpp"

namespace stepbase {

// A state in normal spelling, or a move. Whether it is legal is not the reader's business.
using SolutionStep = std::variant<std::string, Move>;

// A board like the source, or a move: "row column row column" from 1, in any punctuation, or four
// digits run together. Throws for a text that is neither.
SolutionStep board_step(std::string_view text, const Board& source);

class SolutionFile {
 public:
  struct Syntax {
    std::function<SolutionStep(std::string_view)> step;
    std::function<bool(const std::string& digits)> is_step;  // else they are the count
    bool has_moves = false;  // whose two cells may have an arrow between them
  };

  SolutionFile(LineReader& lines, Syntax syntax) : lines_(lines), syntax_(std::move(syntax)) {}

  // None at the end. Throws for a line that holds no step.
  std::optional<SolutionStep> next();
  // Known once the first step was asked for.
  [[nodiscard]] std::optional<std::int64_t> count() const { return count_; }

 private:
  void take(std::string_view line);

  LineReader& lines_;
  Syntax syntax_;
  bool is_at_top_ = true;
  std::optional<std::int64_t> count_;
  std::deque<SolutionStep> waiting_;
};

}  // namespace stepbase
