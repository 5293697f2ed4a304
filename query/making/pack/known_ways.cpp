#include "query/making/pack/known_ways.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace stepbase {

void KnownWays::add(const BoardPath& path, std::size_t most) {
  puzzle_ = answers_.quick_puzzle_for(path.start, goal_);
  std::vector<Board> queue;
  most += path.moves.size() + 1;
  const auto learn = [&](const std::vector<Board>& way) {
    const auto is_new = [&](const Board& board) { return !steps_.contains(board.spelling()); };
    if (way.empty() || queue.size() + std::ranges::count_if(way, is_new) > most) return false;
    for (std::size_t at = 0; at < way.size(); ++at) {
      if (steps_.emplace(way[at].spelling(), way.size() - 1 - at).second) queue.push_back(way[at]);
    }
    return true;
  };
  learn(path.boards());
  constexpr int failure_cost = 20;  // of a way that is too hard to find, or too long to keep
  int searches = 200;
  for (std::size_t head = 0; head < queue.size() && queue.size() < most; ++head) {
    const Board board = queue[head];
    const int steps = steps_.at(board.spelling());
    for (const Move move : puzzle_->legal_moves(board)) {
      const Board next = board.after(move);
      if (queue.size() == most || steps_.contains(next.spelling())) continue;
      // The same moves in another order need no search.
      if (next.has_kinds() && has_neighbour_at(next, steps - 2)) {
        steps_[queue.emplace_back(next).spelling()] = steps - 1;
      } else if (searches > 0) {
        searches -= learn(way_home(next)) ? 1 : failure_cost;
      }
    }
  }
}

std::vector<Board> KnownWays::way_home(const Board& board) try {
  constexpr std::uint64_t search_bytes = 500'000;
  return BoardPath{board, answers_.quick_puzzle_for(board, goal_, search_bytes)->solution(board)}
      .boards();
} catch (const Error& error) {
  if (error.kind() != Error::Kind::bad_input) throw;
  return {};
}

bool KnownWays::has_neighbour_at(const Board& board, int steps) const {
  return std::ranges::any_of(puzzle_->legal_moves(board), [&](Move move) {
    const auto known = steps_.find(board.after(move).spelling());
    return known != steps_.end() && known->second == steps;
  });
}

}  // namespace stepbase
