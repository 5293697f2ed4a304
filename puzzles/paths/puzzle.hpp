#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/range.hpp"

namespace stepbase {

// A board's or a word's normal spelling.
using State = std::string;

inline constexpr Range any_steps{0, INT32_MAX};

// What paths, counts, hints and checks need to know of boards and of ladders.
// The states given to one Puzzle belong together: one set of boards, or words of one graph.
// For one thread at a time.
class Puzzle {
 public:
  using TargetVisitor = std::function<void(const State& target, int steps)>;

  virtual ~Puzzle() = default;

  virtual std::optional<int> steps(const State& source, const State& target) = 0;
  // One shortest solution with both ends, the same on every run; empty if there is none.
  virtual std::vector<State> path(const State& source, const State& target) = 0;
  // `to` may be any state at all.
  virtual bool is_move(const State& from, const State& to) = 0;
  // The states one legal move away, in a fixed order.
  virtual std::vector<State> next_states(const State& state) = 0;
  // Those of them that are one step closer to the target.
  virtual std::vector<State> closer_states(const State& state, const State& target) = 0;
  // How many shortest solutions there are, in decimal, for two states that are `steps` apart.
  virtual std::string count(const State& source, const State& target, int steps) = 0;
  // Visits every state that is so many steps away, by steps and then by spelling.
  virtual void for_each_target(const State& source, Range steps, const TargetVisitor& visit) = 0;
  // Of equally near states, hints put those with the lowest first.
  virtual int strangeness(const State& /*state*/, const State& /*target*/) { return 0; }
};

}  // namespace stepbase
