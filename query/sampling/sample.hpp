// Draws puzzles of an exact difficulty, with their answers.
#pragma once

#include <functional>

#include "puzzles/paths/sampler.hpp"
#include "query/answers.hpp"

namespace stepbase {

inline constexpr std::int64_t max_sample_pairs = 1'000'000;

struct Sampling {
  SampleRequest pairs;
  bool one_solution = false;  // only pairs with one shortest solution
  Request extras{};
};

using TakeAnswer = std::function<void(const PairAnswer&)>;

// A stored set, else the one that a name such as "3x4-6" stands for. Throws if it is neither.
BoardSet set_called(const Answers& answers, const std::string& name);

// Each gives its answers by rising steps, and returns how many there were.
std::uint64_t sample_boards(Answers& answers, const BoardSet& set, const Sampling& sampling,
                            const TakeAnswer& take);
// The pairs all end at the goal, so `no_repeats` has only their sources to keep apart.
std::uint64_t sample_to_goal(Answers& answers, const GoalEntry& entry, const Sampling& sampling,
                             const TakeAnswer& take);

struct LadderChoice {
  std::optional<int> length;         // none: any
  std::optional<WordList> familiar;  // keeps the pairs with a shortest ladder of these words
};
std::uint64_t sample_ladders(Dictionary& dictionary, LadderChoice choice, const Sampling& sampling,
                             const TakeAnswer& take);

}  // namespace stepbase
