// A proposed solution, in the forms that docs/puzzle-making.md lists.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "input/line_reader.hpp"
#include "puzzles/boards/board.hpp"

namespace stepbase {

// A state in normal spelling, or a move. Whether it is legal is not the reader's business.
using SolutionStep = std::variant<std::string, Move>;

// How one kind of puzzle's steps are written.
struct StepSyntax {
  // Those of a line, which is not blank. It may take more lines. Throws if the line holds none.
  std::function<std::vector<SolutionStep>(const std::string& line, LineReader& lines)> steps;
  // Whether a text that could be a count, or "Impossible", is meant as the first step.
  std::function<bool(const std::string& text)> is_step;
};

StepSyntax board_syntax(const Board& source);
// `is_word` says whether a normal spelling is in the list.
StepSyntax ladder_syntax(const std::string& source, const std::string& language,
                         const std::function<bool(const std::string&)>& is_word);

class SolutionFile {
 public:
  // What the file says before its steps.
  struct Claim {
    std::optional<std::int64_t> steps;  // none: there is no solution
    std::uint64_t line;
  };

  SolutionFile(LineReader& lines, StepSyntax syntax) : lines_(lines), syntax_(std::move(syntax)) {}

  // None at the end. Throws for a line that holds no step.
  std::optional<SolutionStep> next();
  // Known once the first step was asked for.
  [[nodiscard]] const std::optional<Claim>& claim() const { return claim_; }

 private:
  void take(std::string_view line);

  LineReader& lines_;
  StepSyntax syntax_;
  bool is_at_top_ = true;
  std::optional<Claim> claim_;
  std::deque<SolutionStep> waiting_;
};

}  // namespace stepbase
