#include "query/making/sampling/sources.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/activity.hpp"
#include "puzzles/boards/solve/board_levels.hpp"
#include "query/answers/goal_puzzle.hpp"

namespace stepbase {
namespace {

class StoredSources final : public Sources {
 public:
  StoredSources(GoalReader& table, const Board& goal)
      : table_(table),
        goal_(goal),
        distances_(table, goal, goal),
        counts_before_(table.entry().pairs.steps.pairs.size(), {0}) {
    const Slot size = table.index().size();
    Activity reading("reading " + table.entry().name, size);
    std::array<std::uint32_t, no_way + 1> counts{};
    for (Slot slot = 0; slot < size;) {
      const std::string_view bytes = table.bytes_from(slot);
      for (const std::uint8_t steps : bytes) ++counts[steps];
      slot += bytes.size();
      reading.advance(bytes.size());
      if (slot % stride != 0 && slot < size) continue;
      for (std::size_t steps = 0; steps < counts_before_.size(); ++steps) {
        counts_before_[steps].push_back(counts[steps]);
      }
    }
  }

  [[nodiscard]] int farthest() const override { return table_.entry().pairs.steps.diameter(); }
  std::uint64_t size(int steps) override { return counts_before_[steps].back(); }

  State board(int steps, std::uint64_t number) override {
    const std::vector<std::uint32_t>& before = counts_before_[steps];
    const std::size_t strides = std::ranges::upper_bound(before, number) - before.begin() - 1;
    number -= before[strides];
    for (Slot slot = strides * stride;; ++slot) {
      slot = table_.find(slot, {steps, steps}).value().slot;
      if (number-- == 0) return distances_.board_at(slot);
    }
  }

  std::optional<int> steps_of(const Board& board) override {
    return distances_.steps(board, goal_);
  }

 private:
  static constexpr Slot stride = 8 * ChunkOwner::chunk_bytes;

  GoalReader& table_;
  Board goal_;
  GoalDistances distances_;
  // By steps: how many such boards lie before each stride of slots, and then in all.
  std::vector<std::vector<std::uint32_t>> counts_before_;
};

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
  State board(int steps, std::uint64_t number) override {
    return State(level(steps)[number].second);
  }
  std::optional<int> steps_of(const Board& board) override {
    return levels_.steps_of(board.spelling());
  }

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

std::unique_ptr<Sources> stored_sources(GoalReader& table, const Board& goal) {
  return std::make_unique<StoredSources>(table, goal);
}

std::unique_ptr<Sources> searched_sources(const Goal& goal, int steps, std::uint64_t most_boards) {
  return std::make_unique<SearchedSources>(goal, steps, most_boards);
}

}  // namespace stepbase
