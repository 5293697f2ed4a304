#include "puzzles/paths/graph.hpp"

#include <algorithm>
#include <bit>

#include "base/stop.hpp"

namespace stepbase {
namespace {

// Visits the neighbours of some states, each once and rising.
template <typename Visit>
void for_each_neighbour(const Graph& graph, std::span<const StateId> states, Visit visit) {
  std::vector<std::uint64_t> is_next((graph.size() + 63) / 64);
  for (const StateId state : states) {
    for (const StateId next : graph.neighbours(state)) {
      is_next[next / 64] |= std::uint64_t{1} << next % 64;
    }
  }
  for (std::size_t word = 0; word < is_next.size(); ++word) {
    for (std::uint64_t bits = is_next[word]; bits != 0; bits &= bits - 1) {
      visit(64 * word + std::countr_zero(bits));
    }
  }
}

// Fills in the steps of the source's component, and returns its states, nearest first.
std::vector<StateId> flood(const Graph& graph, StateId source, std::vector<int>& steps) {
  // A level this wide pays for a pass over a bit for each state. The next is then read in the
  // order of memory, which more than halves the time on a large graph.
  const std::size_t wide_level = 64 + graph.size() / 256;
  std::vector<StateId> queue{source};
  steps[source] = 0;
  for (std::size_t head = 0; head < queue.size();) {
    const int further = steps[queue[head]] + 1;
    const auto reach = [&](StateId next) {
      if (steps[next] != unreached) return;
      steps[next] = further;
      queue.push_back(next);
    };
    const std::size_t level_end = queue.size();
    if (level_end - head >= wide_level) {
      for_each_neighbour(graph, std::span(queue).subspan(head), reach);
      head = level_end;
    }
    for (; head < level_end; ++head) std::ranges::for_each(graph.neighbours(queue[head]), reach);
  }
  return queue;
}

}  // namespace

std::vector<int> steps_from(const Graph& graph, StateId source) {
  stop_if_asked();
  std::vector<int> steps(graph.size(), unreached);
  flood(graph, source, steps);
  return steps;
}

std::vector<int> steps_from(const Graph& graph, StateId source, const PathFilter& filter) {
  if (filter.takes_all()) return steps_from(graph, source);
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

std::vector<std::int64_t> paths_from(const Graph& graph, StateId source) {
  std::vector<int> steps(graph.size(), unreached);
  std::vector<std::int64_t> paths(graph.size());
  paths[source] = 1;
  for (const StateId state : flood(graph, source, steps)) {
    for (const StateId before : graph.neighbours(state)) {
      if (steps[before] < steps[state]) {
        paths[state] += std::min(paths[before], INT64_MAX - paths[state]);
      }
    }
  }
  return paths;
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

StateId first_farthest(const std::vector<int>& steps) {
  return std::ranges::max_element(steps) - steps.begin();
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

std::vector<std::vector<StateId>> members_of_components(const Graph& graph) {
  const std::vector<StateId> components = components_of(graph);
  std::vector<std::vector<StateId>> members;
  for (StateId state = 0; state < graph.size(); ++state) {
    if (components[state] == members.size()) members.emplace_back();
    members[components[state]].push_back(state);
  }
  return members;
}

std::vector<int> depths_in_components(const Graph& graph) {
  std::vector<int> steps(graph.size(), unreached);
  for (StateId state = 0; state < graph.size(); ++state) {
    if (steps[state] == unreached) flood(graph, state, steps);
  }
  return steps;
}

std::optional<std::vector<bool>> two_colouring(const Graph& graph) {
  const std::vector<int> depths = depths_in_components(graph);
  std::vector<bool> colours;
  for (StateId state = 0; state < graph.size(); ++state) {
    for (const StateId next : graph.neighbours(state)) {
      if (depths[next] == depths[state]) return std::nullopt;
    }
    colours.push_back(depths[state] % 2 == 1);
  }
  return colours;
}

}  // namespace stepbase
