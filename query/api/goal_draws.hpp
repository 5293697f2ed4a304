#pragma once

#include "query/answers/tables.hpp"

namespace stepbase {

// Independent draws from a goal table, each uniform among its boards with such steps.
struct GoalDraws {
  // The boards are as `target` would have them, which the table must serve.
  [[nodiscard]] DrawnBoards from(const GoalEntry& entry, const Board& target, Tables& tables) const;
  [[nodiscard]] DrawnBoards from(const LayoutEntry& entry, Tables& tables) const;

  std::uint32_t number;
  std::uint64_t seed;
  Range steps;
};

}  // namespace stepbase
