#include "puzzles/boards/solve/board_levels.hpp"

#include <algorithm>

#include "base/activity.hpp"
#include "base/stop.hpp"

namespace stepbase {

BoardLevels::BoardLevels(const Board& target, const CellGraph& cells)
    : CellPuzzle(target),
      cells_(cells),
      offsets_(cells.offsets_in(target)),
      boards_(target.spelling().size()) {
  boards_.add(target.spelling());
}

template <typename MayGoOn>
bool BoardLevels::search(int steps, MayGoOn may_go_on) {
  const Activity searching("searching the boards around the goal");
  std::string board;
  while (farthest() < steps) {
    for (StateId id = starts_[farthest()]; id < starts_.back(); ++id) {
      board = boards_[id];
      cells_.for_each_move(board, offsets_, [&](int from, int to) {
        std::swap(board[from], board[to]);
        boards_.add(board);
        std::swap(board[from], board[to]);
      });
      if (!may_go_on()) return false;
    }
    if (boards_.size() == starts_.back()) break;
    starts_.push_back(boards_.size());
  }
  return true;
}

bool BoardLevels::search_to(int steps, std::uint64_t most) {
  return search(steps, [&] {
    stop_if_asked();
    return boards_.size() <= most;
  });
}

bool BoardLevels::search_all(Allowance& allowance) {
  return search(INT32_MAX,
                [&] { return allowance.covers(boards_.bytes()) && boards_.size() < INT32_MAX; });
}

Distribution BoardLevels::histogram() const {
  Distribution boards;
  for (int steps = 0; steps <= farthest(); ++steps) {
    boards.add(steps, starts_[steps + 1] - starts_[steps]);
  }
  return boards;
}

std::vector<std::string_view> BoardLevels::level(int steps) const {
  std::vector<std::string_view> boards;
  for (StateId id = starts_[steps]; id < starts_[steps + 1]; ++id) boards.push_back(boards_[id]);
  std::ranges::sort(boards);
  return boards;
}

std::optional<int> BoardLevels::steps_of(std::string_view board) const {
  const std::optional<StateId> id = boards_.find(board);
  if (!id) return std::nullopt;
  return std::ranges::upper_bound(starts_, *id) - starts_.begin() - 1;
}

}  // namespace stepbase
