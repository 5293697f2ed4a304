#include "puzzles/ladders/ladders.hpp"

#include <algorithm>

namespace stepbase {

Ladders::Ladders(std::vector<std::string> words, int length,
                 const std::vector<std::string>& familiar)
    : words_(std::move(words), length), search_(words_) {
  if (familiar.empty()) return;
  for (const std::string& word : words_.words()) {
    is_strange_.push_back(!std::ranges::binary_search(familiar, word));
  }
}

std::vector<State> Ladders::any_shortest(const State& source, const State& target) {
  const std::optional<StateId> last = words_.find(target);
  if (!last) return {};
  const std::optional<StateId> first = words_.find(source);
  const std::vector<StateId> ladder =
      search_.shortest(first ? std::vector{*first} : words_.neighbours(source), *last);
  std::vector<State> path;
  path.reserve(ladder.size() + 1);
  if (!first && !ladder.empty()) path.push_back(source);
  for (const StateId word : ladder) path.push_back(words_.words()[word]);
  return path;
}

const std::vector<int>& Ladders::steps_to(const State& target) {
  if (target != last_target_) {
    const std::optional<StateId> id = words_.find(target);
    steps_to_last_ = id ? words_.steps_from(*id) : std::vector<int>(words_.size(), unreached);
    last_target_ = target;
    strangeness_.clear();
  }
  return steps_to_last_;
}

const std::vector<int>& Ladders::strangeness_to(const State& target) {
  steps_to(target);
  if (!strangeness_.empty()) return strangeness_;
  const Graph& graph = words_.graph();
  const std::vector<int> links = steps_from(graph, *words_.find(target));
  strangeness_.resize(graph.size());
  for (const StateId id : nearest_first(links)) {  // words and families alike
    int least = links[id] == 0 ? 0 : INT32_MAX;
    for (const StateId next : graph.neighbours(id)) {
      if (links[next] < links[id]) least = std::min(least, strangeness_[next]);
    }
    strangeness_[id] = least + (id < words_.size() && is_strange_[id] ? 1 : 0);
  }
  return strangeness_;
}

}  // namespace stepbase
