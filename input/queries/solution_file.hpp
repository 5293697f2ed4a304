// The steps of a proposed solution, in the forms that docs/input.md lists.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "input/queries/solution_text.hpp"
#include "puzzles/boards/model/rule.hpp"

namespace stepbase {

struct Slide {
  char direction;  // of the empty cell: U, D, L or R
  char as_typed;

  bool operator==(const Slide&) const = default;
};

// The piece of this kind moves, wherever it can.
struct Tile {
  char kind;

  bool operator==(const Tile&) const = default;
};

// A car goes that many cells right or down, or back if it is negative.
struct CarShift {
  char car;
  int cells;

  bool operator==(const CarShift&) const = default;
};

// A word in normal spelling, a board, or a move. Whether it is legal is not the reader's business.
using SolutionStep = std::variant<std::string, Board, Move, Slide, Tile, CarShift>;
using SolutionSteps = std::vector<SolutionStep>;
using LinesLeft = std::span<const SolutionLine>;

// One way of reading the steps of one type of puzzle.
struct StepSyntax {
  // Those of a line. It may take more from the lines that are left. Throws if the line holds none.
  std::function<SolutionSteps(const std::string& line, LinesLeft& left)> steps;
  // Whether a text that could be a count, or "Impossible", is meant as the first step.
  std::function<bool(const std::string& text)> is_step;
  std::string note{};  // what to tell the user, unless it is the usual way
};

// The ways that could apply, with the usual one first.
std::vector<StepSyntax> board_syntaxes(const Board& source, const Rule& rule);
// `is_word` says whether a normal spelling is in the list.
StepSyntax ladder_syntax(const std::string& source, const std::string& language,
                         const std::function<bool(const std::string&)>& is_word);

// The text and the syntax must outlive it.
class SolutionFile {
 public:
  // What the file says before its steps.
  struct Claim {
    std::optional<std::int64_t> steps;  // none: there is no solution
    std::uint64_t line;
  };

  // Unless `may_claim`, the first line is a step too.
  SolutionFile(const SolutionText& text, const StepSyntax& syntax, bool may_claim)
      : text_(text), syntax_(syntax), left_(text.lines), may_claim_(may_claim) {}

  // None at the end. Throws for a line that holds no step.
  std::optional<SolutionStep> next();
  // Known once the first step was asked for.
  [[nodiscard]] const std::optional<Claim>& claim() const { return claim_; }
  [[nodiscard]] std::uint64_t line() const { return line_; }  // of the last step, or of the end

 private:
  bool take_claim(const std::string& text);
  void take(std::string_view line);

  const SolutionText& text_;
  const StepSyntax& syntax_;
  LinesLeft left_;
  bool may_claim_;
  std::uint64_t line_ = 0;
  std::optional<Claim> claim_;
  std::deque<SolutionStep> waiting_;
};

}  // namespace stepbase
