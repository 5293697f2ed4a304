#include "query/making/pack/known_ways.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "puzzles/boards/solve/a_star.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"
#include "query/answers/goal_puzzle.hpp"

namespace stepbase {

void KnownWays::add(const std::vector<State>& path, std::size_t most) {
  std::vector<State> queue;
  most += path.size();
  const auto learn = [&](const std::vector<State>& way) {
    const auto is_new = [&](const State& board) { return !steps_.contains(board); };
    if (way.empty() || queue.size() + std::ranges::count_if(way, is_new) > most) return false;
    for (std::size_t at = 0; at < way.size(); ++at) {
      if (steps_.emplace(way[at], way.size() - 1 - at).second) queue.push_back(way[at]);
    }
    return true;
  };
  learn(path);
  constexpr int failure_cost = 20;  // of a way that is too hard to find, or too long to keep
  int searches = 200;
  for (std::size_t head = 0; head < queue.size() && queue.size() < most; ++head) {
    const Board board = Board::parse(queue[head]);
    const int steps = steps_.at(queue[head]);
    for (const Move move : flow_.cells().legal_moves(board)) {
      const Board next = board.after(move);
      if (queue.size() == most || steps_.contains(next.spelling())) continue;
      if (next.has_kinds() &&
          has_neighbour_at(next, steps - 2)) {  // the same moves in another order
        steps_[queue.emplace_back(next.spelling())] = steps - 1;
      } else if (searches > 0) {
        searches -= learn(way_home(next)) ? 1 : failure_cost;
      }
    }
  }
}

std::vector<State> KnownWays::way_home(const Board& board) try {
  const auto path_by = [&](BoardDistances&& distances) {
    return BoardPuzzle(distances).path(board.spelling(), goal_.board.spelling());
  };
  if (!board.has_kinds()) return BoardPuzzle(flow_).path(board.spelling(), goal_.board.spelling());
  if (table_ != nullptr) return path_by(GoalDistances(*table_, goal_.board, goal_.board));
  return path_by(AStarSearch(
      goal_, {.bytes = 500'000}));  // not by time, so that a pack is the same on every run
} catch (const Error& error) {
  if (error.kind() != Error::Kind::bad_input) throw;
  return {};
}

bool KnownWays::has_neighbour_at(const Board& board, int steps) const {
  return std::ranges::any_of(flow_.cells().legal_moves(board), [&](Move move) {
    const auto known = steps_.find(board.after(move).spelling());
    return known != steps_.end() && known->second == steps;
  });
}

}  // namespace stepbase
