#include "generator/tables/words_job.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "generator/publish/record.hpp"
#include "schema/tables/dictionary_rows.hpp"

namespace stepbase {
namespace {

bool have_same_words(const DictionaryEntry& a, const DictionaryEntry& b) {
  return std::ranges::equal(a.lengths, b.lengths, {}, &LengthEntry::list_checksum,
                            &LengthEntry::list_checksum);
}

// The words that have neighbours, each component's together.
std::vector<StateId> linked_words(const WordGraph& words) {
  std::vector<StateId> linked;
  for (StateId word = 0; word < words.size(); ++word) {
    if (words.degree(word) > 0) linked.push_back(word);
  }
  const std::vector<StateId> components = components_of(words.graph());
  std::stable_sort(linked.begin(), linked.end(),
                   [&](StateId a, StateId b) { return components[a] < components[b]; });
  return linked;
}

}  // namespace

WordsJob::WordsJob(DictionaryEntry entry, const WordList& words, const WordList& excluded)
    : entry_(std::move(entry)) {
  require_table_name(entry_.name);
  for (const int length : words.lengths()) {
    std::vector<std::string> list = without(words.words(length), excluded.words(length));
    if (list.empty()) continue;
    entry_.lengths.push_back(
        {.length = length, .words = list.size(), .list_checksum = list_checksum(list, length)});
    lists_.push_back(std::move(list));
  }
  if (lists_.empty()) throw bad_input("--exclude leaves no word of {}", excerpt(entry_.name));
}

std::string WordsJob::key() const {
  Checksum words = 0;
  for (const LengthEntry& length : entry_.lengths) words = checksum_of(length.list_checksum, words);
  return formatted("words/1 {} {}", words, entry_.name);
}

Cost WordsJob::cost() const {
  Cost cost{.states = entry_.total().words};
  for (const LengthEntry& length : entry_.lengths) {
    const auto words = static_cast<double>(length.words);
    const double letters = words * length.length;
    cost.shared_bytes += 190 * words + 36 * letters;
    cost.disk_bytes += 17 * words + 2.2 * letters;
    cost.core_seconds += 5e-6 * words;
    if (!entry_.has_histogram) continue;
    cost.blocks += words / lane_count;
    cost.thread_bytes = std::max(cost.thread_bytes, (words + letters / 2) * (sizeof(Lanes) + 1));
    cost.core_seconds += words / lane_count * words * 100e-9;
  }
  return cost;
}

bool WordsJob::plan(const Manifest& held, bool force) {
  if (held.set_named(name()) != nullptr) throw name_taken(name(), "a set of boards", false);
  const DictionaryEntry* stored = held.dictionary_named(name());
  if (stored == nullptr || force) return true;
  if (!have_same_words(*stored, entry_)) throw name_taken(name(), "other words", true);
  return entry_.has_histogram && !stored->has_histogram;
}

void WordsJob::build_graphs() {
  for (std::size_t at = graphs_.size(); at < lists_.size(); ++at) {
    const WordGraph& words = graphs_.emplace_back(std::move(lists_[at]), entry_.lengths[at].length);
    if (!entry_.has_histogram) continue;
    const std::vector<StateId> linked = linked_words(words);
    for (std::size_t first = 0; first < linked.size(); first += lane_count) {
      const std::size_t last = std::min(first + lane_count, linked.size());
      sources_.push_back({at, {linked.begin() + first, linked.begin() + last}});
    }
  }
}

std::vector<std::int64_t> WordsJob::blocks() {
  build_graphs();
  return all_blocks(sources_.size());
}

Block WordsJob::compute(std::int64_t block, BlockSearch& search) const {
  const Sources& sources = sources_[block];
  const WordGraph& graph = graphs_[sources.graph];
  const std::vector<std::string>& words = graph.words();
  // Words are one side of the graph and families the other, so every second ring holds words.
  const SearchSpace space{.graph = &graph.graph(), .second_side = graph.size()};
  PairSummary pairs;
  RecordWriter record;
  for (const std::vector<Ring>& rings : search.run(space, sources.words, Rows::none).rings) {
    Distribution profile;
    for (std::size_t at = 0; at < rings.size(); at += 2) profile.pairs.push_back(rings[at].states);
    pairs.add_source(profile, 1, words[rings[0].first], words[rings[2 * profile.diameter()].first]);
    record.put_number(profile.diameter());
  }
  record.put_pairs(pairs);
  return {std::move(record.bytes)};
}

std::string WordsJob::store(const ReadBlock& read, Edition& edition) {
  const std::vector<std::int64_t> searched = blocks();
  std::vector<SolvedLength> lengths;
  for (const WordGraph& words : graphs_) {
    SolvedLength& solved = lengths.emplace_back(SolvedLength{&words});
    if (!entry_.has_histogram) continue;
    solved.eccentricities.resize(words.size());
    const Distribution alone{{1}};
    for (StateId word = 0; word < words.size(); ++word) {
      const std::string& text = words.words()[word];
      if (words.degree(word) == 0) solved.pairs.add_source(alone, 1, text, text);
    }
  }
  for (const std::int64_t block : searched) {
    SolvedLength& solved = lengths[sources_[block].graph];
    RecordReader record(read(block, all_records)[0]);
    for (const StateId word : sources_[block].words) solved.eccentricities[word] = record.number();
    solved.pairs.add(record.pairs());
  }
  edition.remove(name());
  entry_.id = edition.manifest().unused_id();
  edition.manifest().dictionaries.push_back(put_dictionary(edition.rows(), entry_, lengths));
  return formatted("{} ({})", name(), counted(entry_.total().words, "word"));
}

}  // namespace stepbase
