#include "puzzles/paths/solutions.hpp"

#include <algorithm>
#include <tuple>

#include "base/activity.hpp"
#include "base/error.hpp"

namespace stepbase {

void require_room(std::uint64_t states, const State& example, std::string_view task) {
  const std::uint64_t limit = room_for(example);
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
  std::ranges::sort(hints, {}, [&](const Hint& hint) {
    return std::tuple(hint.steps.value_or(INT32_MAX), puzzle.strangeness(hint.state, target),
                      std::string_view(hint.state));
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

}  // namespace stepbase
