#pragma once

#include <cstdint>
#include <string>

#include "puzzles/boards/model/rule.hpp"

namespace stepbase {

inline constexpr std::uint64_t max_goal_arrangements = 1ULL << 31;
inline constexpr int max_goal_steps = 254;

// A board to be reached, and the rule of the moves.
struct Goal {
  // One board, with pieces of one cell. Sets, goal tables and patterns serve only these; the others
  // are in blocks/.
  [[nodiscard]] bool is_simple() const { return !rule.rigid() && !board.has_wildcards(); }
  // With the wildcards over that board's walls made walls, as solvers need.
  [[nodiscard]] Goal with_walls_of(const Board& source) const;

  [[nodiscard]] CellGraph cells() const { return rule.cells(board); }
  [[nodiscard]] std::string standard_name() const;  // "123/450", or "123/450-king"
  [[nodiscard]] std::string rules() const;          // "123/450 slide"

  // The ways to lay out its pieces, whether or not moves lead to them. Exact up to 10^14.
  [[nodiscard]] double arrangements() const;
  [[nodiscard]] bool fits_a_table() const { return arrangements() <= max_goal_arrangements; }
  [[nodiscard]] std::string why_no_table() const;  // for one that fits none
  // What the generator is told to store that type of table for it, such as "goal".
  [[nodiscard]] Settings settings_for(std::string_view table) const;
  // An error for work that is past a limit. It adds whether this goal's table would help.
  [[nodiscard]] CausedError needs_table(std::string_view problem) const;

  bool operator==(const Goal&) const = default;

  Board board;
  Rule rule;
};

}  // namespace stepbase
