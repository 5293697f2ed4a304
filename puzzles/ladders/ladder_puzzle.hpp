#pragma once

#include <utility>

#include "puzzles/ladders/ladders.hpp"
#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

extern template class Puzzle<State, State>;

// The ladders to one word. A source need not be in the list; a target that is not in it, or has
// another length, has no solution. It is cheap to make, and the Ladders must outlive it.
class LadderPuzzle final : public Puzzle<State, State> {
 public:
  LadderPuzzle(Ladders& ladders, State target) : ladders_(ladders), target_(std::move(target)) {}

  std::vector<State> legal_moves(const State& from) override;
  [[nodiscard]] bool is_solved(const State& word) const override { return word == target_; }
  std::optional<int> steps(const State& source) override;
  void for_each_around(Range steps, const StateVisitor& visit) override;

  // A shortest ladder with both ends; empty if there is none. Quicker than `steps` for one source.
  std::vector<State> path(const State& source);

 private:
  int strangeness(const State& word) override;

  Ladders& ladders_;
  State target_;
};

}  // namespace stepbase
