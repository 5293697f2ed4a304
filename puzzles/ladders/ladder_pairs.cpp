#include "puzzles/ladders/ladder_pairs.hpp"

#include <algorithm>

namespace stepbase {

LadderPairs::LadderPairs(Dictionary& dictionary, const Options& options) {
  StateId first = 0;
  for (const int letters : options.lengths) {
    LadderPuzzle& all = dictionary.puzzle(letters);
    Length& length =
        lengths_.emplace_back(Length{first, &all, {.only_one = options.one_solution}, nullptr});
    first += all.words().size();
    std::ranges::transform(all.words().words(), std::back_inserter(may_end_), options.may_end);
    if (!options.familiar) continue;
    std::vector<std::string> familiar;
    length.filter.familiar.resize(all.words().size());
    for (const std::string& word : options.familiar->words(letters)) {
      const std::optional<StateId> id = all.words().find(word);
      if (!id) continue;
      length.filter.familiar[*id] = true;
      familiar.push_back(word);
    }
    length.familiar = std::make_unique<LadderPuzzle>(std::move(familiar), letters);
  }
  for (Length& length : lengths_) {
    const WordGraph& words = length.all->words();
    PairGraph pairs{&words.graph(), words.size(), 2, length.filter};  // a step passes a family
    if (length.familiar) pairs.filter.familiar.resize(words.graph().size(), true);
    length.profiles = std::make_unique<Profiles>(std::move(pairs));
  }
}

const LadderPairs::Length& LadderPairs::length_of_word(StateId word) const {
  return *std::prev(std::ranges::upper_bound(lengths_, word, {}, &Length::first));
}

std::vector<State> LadderPairs::ladder(const SampledPair& pair) {
  const Length& length = length_of_word(pair.source);
  const std::vector<std::string>& words = length.all->words().words();
  LadderPuzzle& puzzle = length.familiar ? *length.familiar : *length.all;
  return puzzle.path(words[pair.source - length.first], words[pair.target - length.first]);
}

// A word has no more targets than its component has words.
std::vector<std::uint64_t> LadderPairs::bounds() {
  std::vector<std::uint64_t> bounds;
  for (const Length& length : lengths_) {
    const WordGraph& words = length.all->words();
    const std::vector<StateId> components = components_of(words.graph());
    const auto counts = [&](StateId word) {
      return may_end_[length.first + word] && (!length.familiar || length.filter.familiar[word]);
    };
    std::vector<std::uint64_t> sizes(words.size());
    for (StateId word = 0; word < words.size(); ++word) {
      sizes[components[word]] += counts(word) ? 1 : 0;
    }
    for (StateId word = 0; word < words.size(); ++word) {
      bounds.push_back(counts(word) ? sizes[components[word]] : 0);
    }
  }
  return bounds;
}

const std::vector<int>& LadderPairs::steps_from_word(StateId source) {
  if (source != last_source_) {
    const Length& length = length_of_word(source);
    last_steps_ = length.all->words().steps_from(source - length.first, length.filter);
    last_source_ = source;
  }
  return last_steps_;
}

const Distribution& LadderPairs::profile(StateId source, Range steps) {
  static const Distribution alone{{1}};
  const Length& length = length_of_word(source);
  if (length.all->words().degree(source - length.first) == 0) return alone;
  return length.profiles->of(source - length.first, steps);
}

std::vector<StateId> LadderPairs::targets(StateId source, int steps) {
  const std::vector<int>& row = steps_from_word(source);
  std::vector<StateId> targets;
  const StateId first = length_of_word(source).first;
  for (StateId word = 0; word < row.size(); ++word) {
    if (row[word] == steps && may_end_[first + word]) targets.push_back(first + word);
  }
  return targets;
}

}  // namespace stepbase
