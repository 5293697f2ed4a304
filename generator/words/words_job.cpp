#include "generator/words/words_job.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "base/activity.hpp"
#include "base/error.hpp"
#include "generator/publish/record.hpp"
#include "generator/search/block_search.hpp"
#include "puzzles/ladders/word.hpp"
#include "schema/tables/words/dictionary_rows.hpp"
#include "system/interrupt.hpp"

namespace stepbase {
namespace {

// What the stored dictionary is, as against the wanted one; empty if they are the same.
std::string difference_of(const DictionaryEntry& stored, const DictionaryEntry& wanted) {
  if (!std::ranges::equal(stored.lengths, wanted.lengths, {}, &LengthEntry::list_checksum,
                          &LengthEntry::list_checksum)) {
    return formatted("other words (a list of {})", with_commas(stored.total().words));
  }
  if (stored.language != wanted.language) return "these words in another language";
  return stored.moves == wanted.moves ? "" : "these words under other moves";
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

WordGraph word_graph_of(const std::string& list, int length) {
  const std::vector<std::string_view> lines = lines_of(list);
  return {std::vector<std::string>(lines.begin(), lines.end()), length};
}

// The time of all searches among these words. It grows with how long their ladders are, since
// each round visits every state that some of a block's sources have yet to reach.
double search_seconds(const WordGraph& words, Method method) {
  constexpr double link_seconds = 2e-9;   // in each round in which its state is visited
  constexpr double ring_seconds = 60e-9;  // for each source, in each round
  struct Component {
    double words = 0;
    double links = 0;
    double rounds = 0;  // from its first word, which is at least half of those from any
  };
  const Graph& graph = words.graph();
  const std::vector<StateId> numbers = components_of(graph);
  const std::vector<int> depths = depths_in_components(graph);
  std::vector<Component> components(words.size());
  for (StateId state = 0; state < graph.size(); ++state) {
    Component& component = components[numbers[state]];
    component.words += state < words.size() ? 1 : 0;
    component.links += static_cast<double>(graph.neighbours(state).size());
    component.rounds = std::max<double>(component.rounds, depths[state]);
  }
  double seconds = 0;
  for (const Component& component : components) {
    if (method == Method::full_bfs) {
      // Each search also clears and counts a step for every state. A word alone needs none.
      if (component.words > 1) {
        seconds += component.words * (component.links + graph.size()) * link_seconds;
      }
      continue;
    }
    const double visits = component.links * std::min<double>(component.rounds, lane_count);
    seconds += std::ceil(component.words / lane_count) * visits * link_seconds +
               component.words * component.rounds * ring_seconds;
  }
  return seconds;
}

struct Searched {
  Distribution profile;
  StateId farthest;  // the first word at the greatest distance
};

std::vector<Searched> by_block_search(const WordGraph& graph, std::span<const StateId> sources,
                                      BlockSearch& search) {
  // Words are one side of the graph and families the other, so every second ring holds words.
  const SearchSpace space{.graph = &graph.graph(), .second_side = graph.size()};
  std::vector<Searched> searched;
  for (const std::vector<Ring>& rings : search.run(space, sources, Rows::none).rings) {
    Distribution profile;
    for (std::size_t at = 0; at < rings.size(); at += 2) profile.pairs.push_back(rings[at].states);
    searched.push_back({profile, rings[2 * profile.diameter()].first});
  }
  return searched;
}

std::vector<Searched> by_plain_bfs(const WordGraph& graph, std::span<const StateId> sources) {
  std::vector<Searched> searched;
  for (const StateId source : sources) {
    stop_if_interrupted();
    const std::vector<int> steps = graph.steps_from(source);
    searched.push_back({Distribution::of(steps), first_farthest(steps)});
  }
  return searched;
}

class WordsWork final : public Work {
 public:
  WordsWork(const DictionaryEntry& entry, const std::vector<std::string>& lists, Method method)
      : entry_(entry), method_(method) {
    for (std::size_t at = 0; at < lists.size(); ++at) {
      const WordGraph& words =
          graphs_.emplace_back(word_graph_of(lists[at], entry.graphs()[at].length));
      if (!entry.has_histogram) continue;
      const std::vector<StateId> linked = linked_words(words);
      for (std::size_t first = 0; first < linked.size(); first += lane_count) {
        const std::size_t last = std::min(first + lane_count, linked.size());
        sources_.push_back({at, {linked.begin() + first, linked.begin() + last}});
      }
    }
  }

  [[nodiscard]] std::vector<std::int64_t> blocks() const override {
    return all_blocks(sources_.size());
  }

  [[nodiscard]] std::vector<Solver> solvers(int threads) const override {
    return solvers_with<BlockSearch>(
        threads, [this](std::int64_t block, BlockSearch& search) { return solve(block, search); });
  }

  std::string store(const ReadBlock& read, Edition& edition) const override;

 private:
  struct Sources {
    std::size_t graph;
    std::vector<StateId> words;
  };

  Block solve(std::int64_t block, BlockSearch& search) const;

  const DictionaryEntry& entry_;
  Method method_;
  std::deque<WordGraph> graphs_;  // as the entry's
  std::vector<Sources> sources_;  // by block
};

Block WordsWork::solve(std::int64_t block, BlockSearch& search) const {
  const Sources& sources = sources_[block];
  const WordGraph& graph = graphs_[sources.graph];
  const std::vector<std::string>& words = graph.words();
  const std::vector<Searched> searched = method_ == Method::fast
                                             ? by_block_search(graph, sources.words, search)
                                             : by_plain_bfs(graph, sources.words);
  PairSummary pairs;
  RecordWriter record;
  for (std::size_t at = 0; at < searched.size(); ++at) {
    pairs.add_source(searched[at].profile, 1, words[sources.words[at]],
                     words[searched[at].farthest]);
    record.put_number(searched[at].profile.diameter());
  }
  record.put_pairs(pairs);
  return {std::move(record.bytes)};
}

std::string WordsWork::store(const ReadBlock& read, Edition& edition) const {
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
  for (const std::int64_t block : blocks()) {
    SolvedLength& solved = lengths[sources_[block].graph];
    RecordReader record(read(block, all_records)[0]);
    for (const StateId word : sources_[block].words) solved.eccentricities[word] = record.number();
    solved.pairs.add(record.pairs());
  }
  DictionaryEntry entry = entry_;
  entry.id = edition.make_room_for(entry_.name);
  edition.manifest().put(put_dictionary(edition.rows(), entry, lengths));
  return formatted("{} ({})", entry_.name, counted(entry_.total().words, "word"));
}

}  // namespace

WordsJob::WordsJob(DictionaryEntry entry, const WordList& words, const WordList& excluded,
                   Method method)
    : entry_(std::move(entry)), method_(method) {
  entry_.method = name_of(entry_.has_histogram ? method : Method::fast);
  entry_.language = words.language();
  require_table_name(entry_.name);
  const Activity sorting("sorting " + entry_.name);
  std::vector<std::string> lists;
  for (const int length : words.lengths()) {
    const std::vector<std::string> list = without(words.words(length), excluded.words(length));
    if (list.empty()) continue;
    entry_.lengths.push_back(
        {.length = length, .words = list.size(), .list_checksum = list_checksum(list, length)});
    if (entry_.moves == LadderMoves::change) lists.push_back(text_of_lines(list));
  }
  if (entry_.moves == LadderMoves::edit) {
    const std::vector<std::string> list =
        without(words.words(any_length), excluded.words(any_length));
    entry_.across.words = list.size();
    lists.push_back(text_of_lines(list));
  }
  if (entry_.lengths.empty()) {
    throw bad_input("--exclude leaves no word of {}", excerpt(entry_.name));
  }
  lists_ = std::make_shared<const std::vector<std::string>>(std::move(lists));
}

std::string WordsJob::key() const {
  Checksum words = entry_.moves == LadderMoves::edit ? 1 : 0;
  for (const LengthEntry& length : entry_.lengths) words = checksum_of(length.list_checksum, words);
  return formatted("words/2 {} {} {}", name_of(method_), words, entry_.name);
}

// Sizes and times were measured on lists of 100,000 to 1,000,000 words, on the machine of
// docs/performance.md.
Cost WordsJob::cost() const {
  constexpr double word_bytes = 190;   // its string, its start in the graph, and its row
  constexpr double letter_bytes = 36;  // its code, its slots in the hash table, and its links
  constexpr double stored_word_bytes = 17;
  constexpr double stored_copies = 2.2;  // of its text: in the word's row, and in the list
  constexpr double eccentricity_bytes = 3;
  constexpr double word_seconds = 4e-6;
  constexpr double letter_seconds = 0.15e-6;
  constexpr double usual_search_seconds = 100e-9;  // for each word, in each block

  Cost cost{.states = entry_.total().words, .part_bytes = 0};
  for (std::size_t at = 0; at < lists_->size(); ++at) {
    const LengthEntry& graph = entry_.graphs()[at];
    const auto words = static_cast<double>(graph.words);
    const double text_bytes = static_cast<double>((*lists_)[at].size()) - words;
    // Under `edit`, a letter may have the links of a removal too.
    const double letters = graph.length == any_length ? 2 * text_bytes : words * graph.length;
    cost.shared_bytes += word_bytes * words + letter_bytes * letters;
    cost.disk_bytes += stored_word_bytes * words + stored_copies * text_bytes;
    cost.serial_seconds += word_seconds * words + letter_seconds * letters;
    if (!entry_.has_histogram) continue;
    const double most_states = words + letters / 2;  // a family has two members or more
    cost.blocks += words / lane_count;
    cost.thread_bytes = std::max(cost.thread_bytes, most_states * (sizeof(Lanes) + 1));
    *cost.part_bytes += eccentricity_bytes * words;
    cost.core_seconds += words / lane_count * words * usual_search_seconds;
  }
  return cost;
}

Cost WordsJob::examined_cost() const {
  Cost examined = cost();
  if (!entry_.has_histogram) return examined;
  const Activity examining("examining " + entry_.name);
  examined.core_seconds = 0;
  for (std::size_t at = 0; at < lists_->size(); ++at) {
    examined.core_seconds +=
        search_seconds(word_graph_of((*lists_)[at], entry_.graphs()[at].length), method_);
  }
  return examined;
}

Job::Remainder WordsJob::remaining_work(const Manifest& held, bool force) const {
  if (is_optional_ && held.named(name()) != nullptr) {
    const auto* stored = held.find<DictionaryEntry>(name());
    if (stored == nullptr || !difference_of(*stored, entry_).empty()) {
      return {.remark = "it is not the system's word list, and is kept"};
    }
  }
  auto left = std::make_unique<WordsJob>(*this);
  const auto* stored = held_as<DictionaryEntry>(held, name());
  if (stored == nullptr) return {std::move(left)};
  const std::string replaced = difference_of(*stored, entry_);
  if (!force && replaced.empty() && (stored->has_histogram || !entry_.has_histogram)) return {};
  if (entry_.has_histogram || !stored->has_histogram) return {std::move(left), replaced};
  left->add_histogram();
  return {std::move(left), replaced,
          "it has a histogram, so that is redone too; drop it to be rid of that"};
}

void WordsJob::add_histogram() {
  entry_.has_histogram = true;
  entry_.method = name_of(method_);
}

std::unique_ptr<Work> WordsJob::cut() const {
  return std::make_unique<WordsWork>(entry_, *lists_, method_);
}

}  // namespace stepbase
