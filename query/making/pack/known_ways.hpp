#pragma once

#include <map>
#include <vector>

#include "puzzles/boards/solve/board_flow.hpp"
#include "schema/tables/goals/goal_reader.hpp"

namespace stepbase {

// Some boards with their exact steps to one goal. Each but the goal has a known neighbour that is
// nearer.
class KnownWays {
 public:
  // The table is the goal's, or null. Both must outlive this.
  KnownWays(const Goal& goal, GoalReader* table)
      : goal_(goal), table_(table), flow_(goal.cells()) {}

  // Adds a shortest solution, and then up to `most` boards: those nearest to it, with their ways
  // home.
  void add(const std::vector<State>& path, std::size_t most);
  [[nodiscard]] const std::map<State, int>& steps() const { return steps_; }

 private:
  // A shortest solution; empty if a short search finds none.
  std::vector<State> way_home(const Board& board);
  [[nodiscard]] bool has_neighbour_at(const Board& board, int steps) const;

  const Goal& goal_;
  GoalReader* table_;
  BoardFlow flow_;
  std::map<State, int> steps_;
};

}  // namespace stepbase
