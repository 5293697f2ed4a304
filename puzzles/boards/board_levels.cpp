#include "puzzles/boards/board_levels.hpp"

#include <algorithm>

#include "base/activity.hpp"

namespace stepbase {

BoardLevels::BoardLevels(const Board& start, const CellGraph& cells)
    : cells_(cells), boards_(start.spelling().size()) {
  for (const Place place : cells.places) offsets_.push_back(start.offset(place));
  boards_.add(start.spelling());
}

bool BoardLevels::search_to(int steps, std::uint64_t most) {
  const Activity searching("searching the boards around the goal");
  std::string board;
  while (farthest() < steps) {
    for (StateId id = starts_[farthest()]; id < starts_.back(); ++id) {
      board = boards_[id];
      for (StateId cell = 0; cell < cells_.size(); ++cell) {
        if (board[offsets_[cell]] != Board::empty) continue;
        for (const StateId next : cells_.graph.neighbours(cell)) {
          if (!Board::is_piece(board[offsets_[next]])) continue;
          std::swap(board[offsets_[cell]], board[offsets_[next]]);
          boards_.add(board);
          std::swap(board[offsets_[cell]], board[offsets_[next]]);
        }
      }
      if (boards_.size() > most) return false;
    }
    if (boards_.size() == starts_.back()) break;
    starts_.push_back(boards_.size());
  }
  return true;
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
