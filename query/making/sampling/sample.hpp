// Draws puzzles of an exact difficulty, with their answers.
#pragma once

#include <functional>

#include "puzzles/sampling/car_climb.hpp"
#include "puzzles/sampling/sampler.hpp"
#include "query/answers/answers.hpp"

namespace stepbase {

inline constexpr std::int64_t max_sample_pairs = 1'000'000;

// How the caller writes an option, with any value, for messages.
using OptionText = std::string (*)(std::string_view name, std::string_view value);

struct Sampling {
  SampleRequest pairs{};  // for multiples, the steps are the answer's digits
  PairFilter wanted{};
  Request extras{};
  Notes note = ignore_note;
  OptionText option = [](std::string_view name, std::string_view /*value*/) {
    return std::string(name);
  };
};

// How a draw went. Each gives its answers first, by rising steps.
struct Drawn {
  std::uint64_t count = 0;
  Ranges scarce;      // the steps at which there were too few
  Ranges given_up{};  // those of them at which it stopped looking
};

// Says why, if there are fewer than were asked for. Anything less grave is one of the sampling's
// notes. `unit` is "steps" or "digits".
std::optional<std::string> shortfall_of(const Drawn& drawn, const Sampling& sampling,
                                        std::string_view unit);

using TakeAnswer = std::function<void(const PairAnswer&)>;

// A stored set, else the one that a name such as "3x4-6" stands for. Throws if it is neither.
BoardSet set_called(const Answers& answers, const std::string& name);

Drawn sample_boards(Answers& answers, const BoardSet& set, const Sampling& sampling,
                    const TakeAnswer& take);
// The pairs all end at the goal, and have different sources.
Drawn sample_to_goal(Answers& answers, const Goal& goal, const Sampling& sampling,
                     const TakeAnswer& take);

// The goal is not simple, and the sources are among those that the board can reach.
Drawn sample_like(Answers& answers, const Board& like, const Goal& goal, const Sampling& sampling,
                  const TakeAnswer& take);

// Each source is a new layout, with its usual target.
Drawn sample_new_cars(Answers& answers, const CarYard& yard, const Sampling& sampling,
                      const TakeAnswer& take);

struct LadderChoice {
  Range lengths{1, INT32_MAX};     // of the first and last words
  std::optional<State> target{};   // of all pairs
  std::optional<WordList> ends{};  // the only first and last words, but for `target`
  bool only_familiar =
      false;  // the pairs with a shortest ladder of the dictionary's familiar words
};
Drawn sample_ladders(Dictionary& dictionary, const LadderChoice& choice, const Sampling& sampling,
                     const TakeAnswer& take);

struct MultipleChoice {
  Range ns;
  std::optional<Range> ms;  // none: any number of distinct digits
  DigitSet set{};
};
Drawn sample_multiples(Answers& answers, const MultipleChoice& choice, const Sampling& sampling,
                       const std::function<void(const MultipleAnswer&)>& take);

}  // namespace stepbase
