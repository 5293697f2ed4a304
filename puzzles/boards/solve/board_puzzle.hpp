#pragma once

#include "puzzles/boards/solve/board_distances.hpp"
#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

// The boards of one set. The source of its distances must outlive it.
class BoardPuzzle final : public Puzzle {
 public:
  explicit BoardPuzzle(BoardDistances& distances) : distances_(distances) {}

  std::optional<int> steps(const State& source, const State& target) override;
  std::vector<State> path(const State& source, const State& target) override;
  bool is_move(const State& from, const State& to) override;
  std::vector<State> next_states(const State& state) override;
  std::vector<State> closer_states(const State& state, const State& target) override;
  std::string count(const State& source, const State& target, int steps) override;
  void for_each_target(const State& source, Range steps, const TargetVisitor& visit) override;

 private:
  BoardDistances& distances_;
};

}  // namespace stepbase
