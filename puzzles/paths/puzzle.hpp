// One target, and the ways to it. Every solver and every table is a Puzzle.
//
// A new one says three things: which moves are legal, which states are solved, and how many steps
// a state is from those. Paths, counts, hints and lists of solutions follow from these, and are
// written once, in puzzle_methods.hpp. A solver that knows a shortcut may override them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/range.hpp"
#include "stepbase/stepbase.hpp"

namespace stepbase {

// A board's or a word's normal spelling.
using State = std::string;
using StateVisitor = std::function<void(const State& state, int steps)>;

inline constexpr Range any_steps{0, INT32_MAX};

// A word is its own spelling, and a step from it is the word that it leads to.
inline const State& spelling_of(const State& word) { return word; }
inline State after(const State& /*word*/, const State& next) { return next; }

// A Position is a board or a word. It has `spelling_of(position)`, `after(position, step)` and a
// hash. For one thread at a time.
template <typename Position, typename Step>
class Puzzle {
 public:
  using StepsOf = std::function<std::optional<int>(const Position&)>;

  virtual ~Puzzle() = default;

  virtual std::vector<Step> legal_moves(const Position& from) = 0;  // in a fixed order
  [[nodiscard]] virtual bool is_solved(const Position& position) const = 0;
  virtual std::optional<int> steps(const Position& source) = 0;  // none: there is no solution
  // Visits every state that is so many steps from the target, by steps and then by spelling.
  virtual void for_each_around(Range steps, const StateVisitor& visit) = 0;
  [[nodiscard]] virtual Via via() const { return Via::live; }

  // The moves that begin a shortest solution: by `strangeness`, and then as in `legal_moves`.
  virtual std::vector<Step> closer_moves(const Position& source);
  // One shortest solution, the same on every run; empty if there is none.
  virtual std::vector<Step> solution(const Position& source);
  // How many shortest solutions there are, in decimal.
  virtual std::string count(const Position& source);

  // The same, but it stops at `enough`, which is much quicker where there are more.
  std::int64_t count_up_to(const Position& source, std::int64_t enough);
  // Up to `most` shortest solutions, with both ends. O(most * steps): no branch is a dead end.
  std::vector<std::vector<State>> solutions(const Position& source, std::uint64_t most);
  // Nearest first, then by `strangeness` and by spelling; those with no solution last.
  std::vector<Hint> hints(const Position& source);
  std::vector<Hint> hints(const Position& source, const StepsOf& steps_of);  // to another target

  // The one that stands for all those that are the same puzzle, so that a count walks only it.
  virtual Position representative(Position position) { return position; }

 protected:
  // Whether `steps` is at most that many. A search can often tell this sooner.
  virtual bool is_within(const Position& source, int most_steps);
  // Of equally near positions, those with the lowest come first.
  virtual int strangeness(const Position& /*position*/) { return 0; }
};

}  // namespace stepbase
