#include "puzzles/paths/graph.hpp"

#include <algorithm>

namespace stepbase {
namespace {

// Fills in the steps of the source's component, and returns its states, nearest first.
std::vector<StateId> flood(const Graph& graph, StateId source, std::vector<int>& steps) {
  std::vector<StateId> queue{source};
  steps[source] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int further = steps[queue[head]] + 1;
    for (const StateId next : graph.neighbours(queue[head])) {
      if (steps[next] != unreached) continue;
      steps[next] = further;
      queue.push_back(next);
    }
  }
  return queue;
}

}  // namespace

std::vector<int> steps_from(const Graph& graph, StateId source) {
  std::vector<int> steps(graph.size(), unreached);
  flood(graph, source, steps);
  return steps;
}

std::vector<int> steps_from(const Graph& graph, StateId source, const PathFilter& filter) {
  if (!filter.only_one && filter.familiar.empty()) return steps_from(graph, source);
  std::vector<int> steps(graph.size(), unreached);
  const std::vector<StateId> order = flood(graph, source, steps);
  std::vector<std::uint8_t> kept(graph.size());
  for (const StateId state : order) {
    int parents = 0;
    bool has_kept_parent = state == source;
    for (const StateId before : graph.neighbours(state)) {
      const bool is_parent = steps[before] < steps[state];
      parents += is_parent ? 1 : 0;
      has_kept_parent |= is_parent && kept[before] != 0;
    }
    kept[state] = has_kept_parent && (!filter.only_one || parents <= 1) &&
                  (filter.familiar.empty() || filter.familiar[state]);
  }
  for (const StateId state : order) {
    if (kept[state] == 0) steps[state] = unreached;
  }
  return steps;
}

std::vector<StateId> nearest_first(const std::vector<int>& steps) {
  std::vector<StateId> states;
  for (StateId state = 0; state < steps.size(); ++state) {
    if (steps[state] != unreached) states.push_back(state);
  }
  std::stable_sort(states.begin(), states.end(),
                   [&](StateId a, StateId b) { return steps[a] < steps[b]; });
  return states;
}

std::vector<StateId> components_of(const Graph& graph) {
  std::vector<StateId> components(graph.size());
  std::vector<int> steps(graph.size(), unreached);
  StateId count = 0;
  for (StateId state = 0; state < graph.size(); ++state) {
    if (steps[state] != unreached) continue;
    for (const StateId member : flood(graph, state, steps)) components[member] = count;
    ++count;
  }
  return components;
}

}  // namespace stepbase
