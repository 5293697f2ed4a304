#include <algorithm>
#include <deque>
#include <iterator>
#include <set>

#include "base/error.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/making/pack/pack.hpp"

namespace stepbase {
namespace {

class LadderPack final : public Pack {
 public:
  LadderPack(Dictionary& dictionary, PackFor reader) : Pack(reader), dictionary_(dictionary) {}

  int add(std::string_view source, std::string_view target) override {
    PairAnswer puzzle = answer_ladder(dictionary_, source, target, {});
    if (!puzzle.steps) {
      throw dictionary_.why_no_ladder(puzzle.source, puzzle.target);
    }
    if (!dictionary_.has(puzzle.source) && dictionary_.is_excluded(puzzle.source)) {
      throw bad_input("{}", dictionary_.why_missing(puzzle.source));
    }
    return keep(std::move(puzzle));
  }

 private:
  // Words that ladders join. They stand together in "words", so that a table need span no others.
  struct Group {
    std::size_t first;
    std::vector<StateId> members;
  };

  const WordGraph& graph_of(const State& word) {
    return dictionary_.ladders(length_of(word)).words();
  }

  Json rules() override {
    std::map<int, const WordGraph*> graphs;
    for (const PairAnswer& puzzle : puzzles()) {
      graphs[graph_of(puzzle.target).length()] = &graph_of(puzzle.target);
      group_of_[puzzle.target] = nullptr;
    }
    std::vector<State> words;
    std::vector<State> familiar;
    for (const auto& entry : graphs) {
      const WordGraph& graph = *entry.second;
      for (std::vector<StateId>& members : members_of_components(graph.graph())) {
        std::erase_if(members, [&](StateId id) { return id >= graph.size(); });  // families
        const Group& group = groups_.emplace_back(Group{words.size(), std::move(members)});
        for (const StateId word : group.members) {
          const auto target = group_of_.find(words.emplace_back(graph.words()[word]));
          if (target != group_of_.end()) target->second = &group;
        }
      }
      std::ranges::set_intersection(graph.words(), dictionary_.familiar().words(graph.length()),
                                    std::back_inserter(familiar));
    }
    Json rules{{"puzzle", "ladder"},
               {"moves", ladder_moves_names.of(dictionary_.moves())},
               {"language", dictionary_.language()},
               {"words", words}};
    if (!familiar.empty()) rules["familiar"] = familiar;
    for (const PairAnswer& puzzle : puzzles()) words.push_back(puzzle.source);
    rules["letters"] = letters_among(words);
    return rules;
  }

  static std::set<std::string> letters_among(const std::vector<State>& words) {
    std::set<std::string_view> letters;
    for (const State& word : words) {
      for (const std::string_view letter : letters_of(word)) letters.insert(letter);
    }
    return {letters.begin(), letters.end()};
  }

  Json table_for(const PairAnswer& puzzle) override {
    const State& target = puzzle.target;
    const Group& group = *group_of_.at(target);
    if (is_for_page() || !take_room(static_cast<double>(group.members.size()))) return {};
    const WordGraph& graph = graph_of(target);
    const std::vector<int> steps = graph.steps_from(*graph.find(target));
    if (std::ranges::max(steps) > most_table_steps) return {};
    std::string table;
    for (const StateId word : group.members) append_steps(table, steps[word]);
    return {{"first", group.first}, {"steps", table}};
  }

  Dictionary& dictionary_;
  std::deque<Group> groups_;
  std::map<State, const Group*> group_of_;  // by target
};

}  // namespace

std::unique_ptr<Pack> ladder_pack(Dictionary& dictionary, PackFor reader) {
  return std::make_unique<LadderPack>(dictionary, reader);
}

}  // namespace stepbase
