#include "puzzles/paths/solutions.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_set>

#include "base/activity.hpp"
#include "base/error.hpp"

namespace stepbase {

void require_room(std::uint64_t states, const State& example, std::string_view task) {
  const std::uint64_t limit = std::min(max_held_states, max_held_bytes / example.size());
  if (states > limit) {
    throw bad_input("{} is past the limit of {} states of this size", task, with_commas(limit));
  }
}

std::vector<Hint> hints_for(Puzzle& puzzle, const State& source, const State& target) {
  std::vector<Hint> hints;
  const std::vector<State> states = puzzle.next_states(source);
  Activity solving("solving the hints", states.size());
  for (const State& next : states) {
    solving.advance();
    hints.push_back({next, puzzle.steps(next, target)});
  }
  std::sort(hints.begin(), hints.end(), [](const Hint& a, const Hint& b) {
    if (a.steps.has_value() != b.steps.has_value()) return a.steps.has_value();
    return std::tie(a.steps, a.state) < std::tie(b.steps, b.state);
  });
  return hints;
}

std::string count_solutions(Puzzle& puzzle, const State& source, const State& target) {
  const std::optional<int> steps = puzzle.steps(source, target);
  return steps ? puzzle.count(source, target, *steps) : "0";
}

std::vector<std::vector<State>> list_solutions(Puzzle& puzzle, const State& source,
                                               const State& target, std::uint64_t most) {
  std::vector<std::vector<State>> solutions;
  const std::optional<int> steps = puzzle.steps(source, target);
  if (!steps) return solutions;
  const std::uint64_t length = *steps + 1;
  require_room(length, source, "listing these solutions");
  const Activity listing("listing solutions");
  std::vector<State> path{source};
  std::vector<std::size_t> tried{0};  // by position: how many of its closer states
  while (!path.empty() && solutions.size() < most) {
    std::vector<State> closer;
    if (path.size() < length) {
      closer = puzzle.closer_states(path.back(), target);
    } else {
      require_room((solutions.size() + 1) * length, source, "listing these solutions");
      solutions.push_back(path);
    }
    if (tried.back() < closer.size()) {
      path.push_back(std::move(closer[tried.back()++]));
      tried.push_back(0);
    } else {
      path.pop_back();
      tried.pop_back();
    }
  }
  return solutions;
}

void search_targets(Puzzle& puzzle, const State& source, const Puzzle::TargetVisitor& visit) {
  // Nothing is visited until all is known to fit, so that a refusal follows no partial list.
  const Activity searching("searching for targets");
  std::unordered_set<State> seen{source};
  std::vector<std::pair<int, const State*>> queue{{0, &*seen.begin()}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (State& next : puzzle.next_states(*queue[head].second)) {
      const auto [at, is_new] = seen.insert(std::move(next));
      if (is_new) queue.emplace_back(queue[head].first + 1, &*at);
    }
    require_room(queue.size(), source, "listing these targets with no table");
  }
  std::sort(queue.begin(), queue.end(), [](const auto& a, const auto& b) {
    return std::tie(a.first, *a.second) < std::tie(b.first, *b.second);
  });
  for (const auto& [steps, state] : queue) visit(*state, steps);
}

}  // namespace stepbase
