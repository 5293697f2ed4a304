// States and their moves as flat arrays, and the plain BFS over them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace stepbase {

using StateId = std::uint32_t;

// In a list of steps by state: no solution.
inline constexpr int unreached = -1;

// Undirected: every link is listed from both ends. Safe to share between threads once built.
struct Graph {
  std::vector<std::uint64_t> starts{0};  // of each state's links, and one past the last
  std::vector<StateId> links;

  [[nodiscard]] StateId size() const { return starts.size() - 1; }
  [[nodiscard]] std::span<const StateId> neighbours(StateId state) const {
    return {links.data() + starts[state], links.data() + starts[state + 1]};
  }
  // Ends the state whose links were just appended.
  void end_state() { starts.push_back(links.size()); }

  bool operator==(const Graph&) const = default;
};

// Which shortest paths count. The default takes them all.
struct PathFilter {
  bool only_one = false;         // there is no other shortest path
  std::vector<bool> familiar{};  // if not empty: some shortest path keeps to these states

  [[nodiscard]] bool takes_all() const { return !only_one && familiar.empty(); }
};

// The steps to every state. O(links).
std::vector<int> steps_from(const Graph& graph, StateId source);
// The same, with `unreached` also for the states that the filter rejects.
std::vector<int> steps_from(const Graph& graph, StateId source, const PathFilter& filter);

// How many shortest paths lead to every state, or INT64_MAX if more do. O(links).
std::vector<std::int64_t> paths_from(const Graph& graph, StateId source);

// The states that are reached, by steps and then by number.
std::vector<StateId> nearest_first(const std::vector<int>& steps);

// The first of the states that are farthest from a source.
StateId first_farthest(const std::vector<int>& steps);

// Each state's component, numbered from 0 in the order of their least states. O(links).
std::vector<StateId> components_of(const Graph& graph);
// The states of each of those components, rising. O(links).
std::vector<std::vector<StateId>> members_of_components(const Graph& graph);
// The steps to each state from the least state of its component. O(links).
std::vector<int> depths_in_components(const Graph& graph);
// Two colours such that every link joins both, if there are any. O(links).
std::optional<std::vector<bool>> two_colouring(const Graph& graph);

}  // namespace stepbase
