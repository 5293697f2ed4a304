#include "puzzles/sampling/ladder_pairs.hpp"

#include <algorithm>

#include "puzzles/ladders/word_edits.hpp"

namespace stepbase {

LadderPairs::LadderPairs(Dictionary& dictionary, const Options& options)
    : wanted_(options.wanted), moves_(dictionary.moves()) {
  StateId first = 0;
  for (const int letters : options.lengths) {
    const WordGraph& words = dictionary.ladders(letters).words();
    Length& length =
        lengths_.emplace_back(Length{first, &words, {.only_one = wanted_.wants_one_solution()}});
    if (const auto hub = options.hub ? words.find(*options.hub) : std::nullopt) hub_ = first + *hub;
    first += words.size();
    std::ranges::transform(words.words(), std::back_inserter(may_end_), options.may_end);
    if (options.only_familiar) {
      const std::vector<std::string> listed = dictionary.familiar().words(letters);
      for (const std::string& word : words.words()) {
        length.filter.familiar.push_back(word == options.hub ||
                                         std::ranges::binary_search(listed, word));
      }
    }
    PairGraph pairs{&words.graph(), words.size(), 2, length.filter};  // a step passes a family
    if (options.only_familiar) pairs.filter.familiar.resize(words.graph().size(), true);
    length.profiles = std::make_unique<Profiles>(std::move(pairs));
  }
}

const LadderPairs::Length& LadderPairs::length_of_word(StateId word) const {
  return *std::prev(std::ranges::upper_bound(lengths_, word, {}, &Length::first));
}

const State& LadderPairs::word(StateId number) const {
  const Length& length = length_of_word(number);
  return length.words->words()[number - length.first];
}

// A word has no more targets than its component has words.
std::vector<std::uint64_t> LadderPairs::bounds() {
  std::vector<std::uint64_t> bounds;
  for (const Length& length : lengths_) {
    const WordGraph& words = *length.words;
    const std::vector<StateId> components = components_of(words.graph());
    const auto counts = [&](StateId word) {
      return may_end_[length.first + word] &&
             (length.filter.familiar.empty() || length.filter.familiar[word]);
    };
    std::vector<std::uint64_t> sizes(words.size());
    for (StateId word = 0; word < words.size(); ++word) {
      sizes[components[word]] += counts(word) ? 1 : 0;
    }
    for (StateId word = 0; word < words.size(); ++word) {
      const bool is_source = hub_ ? hub_ == length.first + word : counts(word);
      bounds.push_back(is_source ? sizes[components[word]] : 0);
    }
  }
  return bounds;
}

const std::vector<int>& LadderPairs::steps_from_word(StateId source) {
  if (source != last_source_) {
    const Length& length = length_of_word(source);
    last_steps_ = length.words->steps_from(source - length.first, length.filter);
    last_source_ = source;
  }
  return last_steps_;
}

const Distribution& LadderPairs::profile(StateId source, Range steps) {
  static const Distribution alone{{1}};
  const Length& length = length_of_word(source);
  if (length.words->degree(source - length.first) == 0) return alone;
  return length.profiles->of(source - length.first, steps);
}

std::vector<StateId> LadderPairs::targets(StateId source, int steps) {
  const std::vector<int>& row = steps_from_word(source);
  const StateId first = length_of_word(source).first;
  const WordGraph& graph = *length_of_word(source).words;
  const std::vector<std::string>& words = graph.words();
  std::vector<std::int64_t> paths;
  if (wanted_.needs_counts()) paths = paths_from(graph.graph(), source - first);
  const bool takes_any_detour = wanted_.detour.contains(0) && wanted_.detour.contains(steps);
  std::vector<StateId> targets;
  for (StateId word = 0; word < row.size(); ++word) {
    if (row[word] != steps || !may_end_[first + word]) continue;
    if (!paths.empty() && !wanted_.solutions.contains(paths[word])) continue;
    if (takes_any_detour ||
        wanted_.detour.contains(steps - least_steps(words[source - first], words[word], moves_))) {
      targets.push_back(first + word);
    }
  }
  return targets;
}

}  // namespace stepbase
