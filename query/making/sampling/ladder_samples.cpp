#include <algorithm>

#include "base/activity.hpp"
#include "base/error.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/ladders/word_edits.hpp"
#include "puzzles/sampling/ladder_pairs.hpp"
#include "query/making/sampling/sample.hpp"

namespace stepbase {
namespace {

// Those of the graphs to draw from.
std::vector<int> lengths_for(const Dictionary& dictionary, const LadderChoice& choice) {
  if (dictionary.moves() == LadderMoves::edit) return {any_length};
  if (choice.target) return {length_of(*choice.target)};
  std::vector<int> lengths = dictionary.lengths();
  std::erase_if(lengths, [&](int length) { return !choice.lengths.contains(length); });
  return lengths;
}

}  // namespace

// With one target, ladders are drawn from it and then turned round.
Drawn sample_ladders(Dictionary& dictionary, const LadderChoice& choice, const Sampling& sampling,
                     const TakeAnswer& take) {
  if (choice.target && !dictionary.has(*choice.target)) {
    throw dictionary.why_no_ladder(*choice.target, *choice.target);
  }
  if (choice.target && dictionary.moves() == LadderMoves::change &&
      !choice.lengths.contains(length_of(*choice.target))) {
    throw bad_input("{} does not have {} letters", excerpt(*choice.target), choice.lengths.text());
  }
  const std::vector<State> ends =
      choice.ends ? choice.ends->words(any_length) : std::vector<State>();
  const auto may_end = [&](const State& word) {
    return choice.lengths.contains(length_of(word)) &&
           (!choice.ends || std::ranges::binary_search(ends, word));
  };
  LadderPairs space(dictionary, {lengths_for(dictionary, choice), sampling.wanted, choice.target,
                                 choice.only_familiar, may_end});
  SampleRequest request = sampling.pairs;
  if (choice.target) request.no_repeats = false;
  // Two different words are at least one step apart, so nearer pairs cannot have the detour.
  const Range too_near{request.steps.first,
                       std::min(request.steps.last, sampling.wanted.detour.first)};
  const bool skips = too_near.size() > 0 && sampling.wanted.detour.first > 0;
  if (skips) request.steps.first = too_near.last + 1;
  SampledPairs drawn = sample_pairs(space, request);
  if (skips) drawn.scarce.add(too_near);
  Activity solving("solving the pairs", drawn.pairs.size());
  for (const SampledPair& pair : drawn.pairs) {
    solving.advance();
    const State& source = space.word(choice.target ? pair.target : pair.source);
    const State& target = space.word(choice.target ? pair.source : pair.target);
    PairAnswer answer = answer_ladder(dictionary, source, target, sampling.extras);
    answer.detour = pair.steps - least_steps(answer.source, answer.target, dictionary.moves());
    take(answer);
  }
  return {drawn.pairs.size(), drawn.scarce, drawn.given_up};
}

}  // namespace stepbase
