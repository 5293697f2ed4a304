// Puzzle's methods. Only the file that instantiates a Puzzle includes this.
#pragma once

#include <algorithm>
#include <tuple>

#include "base/activity.hpp"
#include "puzzles/paths/level_count.hpp"
#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

template <typename Position, typename Step>
bool Puzzle<Position, Step>::is_within(const Position& source, int most_steps) {
  const std::optional<int> left = steps(source);
  return left && *left <= most_steps;
}

template <typename Position, typename Step>
std::vector<Step> Puzzle<Position, Step>::closer_moves(const Position& source) {
  const int left = steps(source).value_or(0);
  if (left == 0) return {};
  std::vector<Step> moves = legal_moves(source);
  std::erase_if(moves, [&](const Step& move) { return !is_within(after(source, move), left - 1); });
  std::stable_sort(moves.begin(), moves.end(), [&](const Step& one, const Step& other) {
    return strangeness(after(source, one)) < strangeness(after(source, other));
  });
  return moves;
}

template <typename Position, typename Step>
std::vector<Step> Puzzle<Position, Step>::solution(const Position& source) {
  std::vector<Step> moves;
  Position position = source;
  for (int left = steps(source).value_or(0); left > 0; --left) {
    position = after(position, moves.emplace_back(closer_moves(position).front()));
  }
  return moves;
}

template <typename Position, typename Step>
Ways count_downhill(Puzzle<Position, Step>& puzzle, const Position& source,
                    std::optional<std::int64_t> enough) {
  const std::optional<int> steps = puzzle.steps(source);
  if (!steps) return 0;
  const auto for_each_closer = [&](const Position& position, const auto& visit) {
    for (const Step& move : puzzle.closer_moves(position)) {
      visit(puzzle.representative(after(position, move)));
    }
  };
  return count_by_levels(source, *steps, spelling_of(source), for_each_closer, enough);
}

template <typename Position, typename Step>
std::string Puzzle<Position, Step>::count(const Position& source) {
  return count_downhill(*this, source, std::nullopt).str();
}

template <typename Position, typename Step>
std::int64_t Puzzle<Position, Step>::count_up_to(const Position& source, std::int64_t enough) {
  return static_cast<std::int64_t>(count_downhill(*this, source, enough));
}

template <typename Position, typename Step>
std::vector<std::vector<State>> Puzzle<Position, Step>::solutions(const Position& source,
                                                                  std::uint64_t most) {
  std::vector<std::vector<State>> found;
  const std::optional<int> left = steps(source);
  if (!left) return found;
  const std::uint64_t length = *left + 1;
  require_room(length, spelling_of(source), "listing these solutions");
  const Activity listing("listing solutions");
  std::vector<Position> path{source};
  std::vector<std::size_t> tried{0};  // by position: how many of its closer moves
  while (!path.empty() && found.size() < most) {
    stop_if_asked();
    std::vector<Step> closer;
    if (path.size() < length) {
      closer = closer_moves(path.back());
    } else {
      require_room((found.size() + 1) * length, spelling_of(source), "listing these solutions");
      found.emplace_back();
      for (const Position& position : path) found.back().push_back(spelling_of(position));
    }
    if (tried.back() < closer.size()) {
      path.push_back(after(path.back(), closer[tried.back()++]));
      tried.push_back(0);
    } else {
      path.pop_back();
      tried.pop_back();
    }
  }
  return found;
}

template <typename Position, typename Step>
std::vector<Hint> Puzzle<Position, Step>::hints(const Position& source) {
  return hints(source, [this](const Position& next) { return steps(next); });
}

template <typename Position, typename Step>
std::vector<Hint> Puzzle<Position, Step>::hints(const Position& source, const StepsOf& steps_of) {
  constexpr int no_solution = INT32_MAX;
  const std::vector<Step> moves = legal_moves(source);
  Activity solving("solving the hints", moves.size());
  std::vector<std::tuple<int, int, State>> ranked;
  for (const Step& move : moves) {
    solving.advance();
    const Position next = after(source, move);
    ranked.emplace_back(steps_of(next).value_or(no_solution), strangeness(next), spelling_of(next));
  }
  std::ranges::sort(ranked);
  std::vector<Hint> sorted;
  for (auto& [left, rank, state] : ranked) {
    sorted.push_back({std::move(state), left == no_solution ? std::nullopt : std::optional(left)});
  }
  return sorted;
}

}  // namespace stepbase
