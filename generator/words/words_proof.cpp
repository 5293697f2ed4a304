#include <algorithm>
#include <deque>

#include "base/format.hpp"
#include "generator/tables/table_types.hpp"
#include "schema/tables/words/dictionary_rows.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

constexpr StateId sampled_words = 200;

// Searches from every `stride`-th word. With a stride of 1, that proves the pairs as well.
void check_by_bfs(const Verification& verification, const std::string& name,
                  const SolvedLength& solved, StateId stride) {
  const WordGraph& words = *solved.words;
  std::vector<PairSummary> shares(verification.threads);
  const std::size_t sources = (words.size() + stride - 1) / stride;
  for_each_in_parallel(sources, verification.threads, [&](std::size_t at, int thread) {
    const StateId word = at * stride;
    const std::string& text = words.words()[word];
    const bool is_alone = words.degree(word) == 0;
    const std::vector<int> steps = is_alone ? std::vector{0} : words.steps_from(word);
    const Distribution profile = Distribution::of(steps);
    verification.require(solved.eccentricities[word] == profile.diameter(), name,
                         "the eccentricity of " + excerpt(text) + " is wrong");
    shares[thread].add_source(profile, 1, text,
                              is_alone ? text : words.words()[first_farthest(steps)]);
  });
  PairSummary pairs;
  for (const PairSummary& share : shares) pairs.add(share);
  const bool is_right =
      stride == 1 ? pairs == solved.pairs
                  : solved.pairs.steps.at(0) == words.size() &&
                        solved.pairs.steps.diameter() == std::ranges::max(solved.eccentricities);
  verification.require(is_right, name,
                       formatted("the histogram of length {} is wrong", words.length()));
}

}  // namespace

std::string prove(const Verification& verification, const DictionaryEntry& entry) {
  Database& database = verification.store.database;
  std::deque<WordGraph> graphs;
  std::vector<SolvedLength> lengths;
  std::vector<std::string> sampled_lengths;
  if (!is_counted_as_stored(database, entry)) {
    pass_over_dictionary(verification.rows, entry);
    return formatted(
        "{}: checked only its words' checksums, as another version of Unicode counted their "
        "letters; "
        "ladders are right, and storing the list again with --force brings its views into line",
        entry.name);
  }
  for (const LengthEntry& length : entry.graphs()) {
    const WordGraph& words =
        graphs.emplace_back(read_words(database, entry, length.length), length.length);
    lengths.push_back({&words, length.pairs, read_eccentricities(database, entry, words)});
    if (!entry.has_histogram) continue;
    verification.require(length.pairs.steps.at(1) == 2 * length.edges, entry.name,
                         "the histogram's totals are wrong");
    const double work = static_cast<double>(length.words - length.isolated) *
                        static_cast<double>(words.graph().links.size() + words.size());
    const bool is_sampled = work > verification.most_work;
    check_by_bfs(verification, entry.name, lengths.back(),
                 is_sampled ? words.size() / sampled_words + 2 : 1);
    if (is_sampled) sampled_lengths.push_back(std::to_string(length.length));
  }
  const DictionaryEntry due = put_dictionary(verification.rows, entry, lengths);
  verification.require(due.lengths == entry.lengths && due.across == entry.across, entry.name,
                       "the counts of words, edges or components are wrong");

  std::string line = formatted("{}: checked {} with their degrees and components", entry.name,
                               counted(entry.total().words, "word"));
  if (entry.moves == LadderMoves::edit && !sampled_lengths.empty()) {
    return formatted("{}; checked the histogram's totals, and sampled about {} words by plain BFS",
                     line, sampled_words);
  }
  if (entry.has_histogram) line += "; proved the histogram and eccentricities by plain BFS";
  if (sampled_lengths.empty()) return line;
  return formatted("{}, but for length {}, where it sampled about {} words", line,
                   joined(sampled_lengths, ", "), sampled_words);
}

}  // namespace stepbase
