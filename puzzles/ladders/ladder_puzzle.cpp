#include "puzzles/ladders/ladder_puzzle.hpp"

#include <algorithm>

#include "puzzles/paths/level_count.hpp"

namespace stepbase {

LadderPuzzle::LadderPuzzle(std::vector<std::string> words, int length,
                           const std::vector<std::string>& familiar)
    : words_(std::move(words), length), search_(words_) {
  if (familiar.empty()) return;
  for (const std::string& word : words_.words()) {
    is_strange_.push_back(!std::ranges::binary_search(familiar, word));
  }
}

// Hints and counts ask about many words and one target, which one BFS answers.
const std::vector<int>& LadderPuzzle::steps_to(const State& target) {
  if (target != last_target_) {
    const std::optional<StateId> id = words_.find(target);
    steps_to_last_ = id ? words_.steps_from(*id) : std::vector<int>(words_.size(), unreached);
    last_target_ = target;
    strangeness_.clear();
  }
  return steps_to_last_;
}

int LadderPuzzle::strangeness(const State& state, const State& target) {
  const std::optional<StateId> word = is_strange_.empty() ? std::nullopt : words_.find(state);
  if (!word || steps_to(target)[*word] == unreached) return 0;
  if (!strangeness_.empty()) return strangeness_[*word];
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
  return strangeness_[*word];
}

std::optional<int> LadderPuzzle::steps(const State& source, const State& target) {
  const std::optional<StateId> id = words_.find(source);
  const int steps =
      id ? steps_to(target)[*id] : static_cast<int>(any_path(source, target).size()) - 1;
  return steps == unreached ? std::nullopt : std::optional(steps);
}

std::vector<State> LadderPuzzle::path(const State& source, const State& target) {
  std::vector<State> path = any_path(source, target);
  for (std::size_t at = 1; !is_strange_.empty() && at < path.size(); ++at) {
    path[at] = closer_states(path[at - 1], target).front();
  }
  return path;
}

std::vector<State> LadderPuzzle::any_path(const State& source, const State& target) {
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

bool LadderPuzzle::is_move(const State& from, const State& to) {
  const std::optional<StateId> id = words_.find(to);
  return id && std::ranges::binary_search(words_.neighbours(from), *id);
}

std::vector<State> LadderPuzzle::next_states(const State& state) {
  std::vector<State> states;
  for (const StateId word : words_.neighbours(state)) states.push_back(words_.words()[word]);
  return states;
}

std::vector<State> LadderPuzzle::closer_states(const State& state, const State& target) {
  const int left = steps(state, target).value_or(0);
  std::vector<State> states;
  for (const StateId word : words_.neighbours(state)) {
    if (left > 0 && steps_to(target)[word] == left - 1) states.push_back(words_.words()[word]);
  }
  if (is_strange_.empty()) return states;
  std::ranges::stable_sort(states, {},
                           [&](const State& next) { return strangeness(next, target); });
  return states;
}

std::string LadderPuzzle::count(const State& source, const State& target, int steps) {
  return count_by_levels(source, steps, source, [&](const State& word, const auto& visit) {
    for (const State& next : closer_states(word, target)) visit(next);
  });
}

void LadderPuzzle::for_each_target(const State& source, Range steps, const TargetVisitor& visit) {
  const std::optional<StateId> id = words_.find(source);
  // A source from outside the list is searched in a list that holds it.
  if (!id) {
    std::vector<std::string> more = words_.words();
    more.insert(std::lower_bound(more.begin(), more.end(), source), source);
    LadderPuzzle(std::move(more), words_.length()).for_each_target(source, steps, visit);
    return;
  }
  const std::vector<int> row = words_.steps_from(*id);
  for (const StateId word : nearest_first(row)) {
    if (steps.contains(row[word])) visit(words_.words()[word], row[word]);
  }
}

}  // namespace stepbase
