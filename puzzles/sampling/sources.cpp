#include "puzzles/sampling/sources.hpp"

#include <algorithm>
#include <map>

#include "puzzles/boards/index/goal_index.hpp"
#include "puzzles/boards/solve/board_levels.hpp"

namespace stepbase {
namespace {

class SearchedSources final : public Sources {
 public:
  SearchedSources(const Goal& goal, int steps, std::uint64_t most_boards)
      : cells_(goal.cells()),
        levels_(goal.board, cells_),
        is_whole_(levels_.search_to(steps, most_boards)) {
    if (goal.fits_a_table()) index_.emplace(goal);
  }

  [[nodiscard]] int farthest() const override { return levels_.farthest(); }
  [[nodiscard]] bool is_whole() const override { return is_whole_; }
  std::uint64_t size(int steps) override { return level(steps).size(); }
  Board board(int steps, std::uint64_t number) override {
    return levels_.target().rearranged(State(level(steps)[number].second));
  }
  BoardPuzzle& puzzle() override { return levels_; }

 private:
  using Level = std::vector<std::pair<Slot, std::string_view>>;

  const Level& level(int steps) {
    Level& boards = sorted_[steps];
    if (!boards.empty()) return boards;
    for (const std::string_view board : levels_.level(steps)) {
      boards.emplace_back(index_ ? *index_->slot_of(board) : 0, board);
    }
    if (index_) std::ranges::sort(boards);
    return boards;
  }

  CellGraph cells_;
  BoardLevels levels_;
  bool is_whole_;
  std::optional<GoalIndex> index_;
  std::map<int, Level> sorted_;
};

}  // namespace

std::unique_ptr<Sources> searched_sources(const Goal& goal, int steps, std::uint64_t most_boards) {
  return std::make_unique<SearchedSources>(goal, steps, most_boards);
}

}  // namespace stepbase
