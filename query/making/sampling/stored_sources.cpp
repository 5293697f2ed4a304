#include "query/making/sampling/stored_sources.hpp"

#include <algorithm>
#include <array>

#include "base/activity.hpp"
#include "query/answers/goal_puzzle.hpp"

namespace stepbase {
namespace {

class StoredSources final : public Sources {
 public:
  StoredSources(GoalReader& table, const Board& goal)
      : table_(table),
        puzzle_(table, goal),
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

  Board board(int steps, std::uint64_t number) override {
    const std::vector<std::uint32_t>& before = counts_before_[steps];
    const std::size_t strides = std::ranges::upper_bound(before, number) - before.begin() - 1;
    number -= before[strides];
    for (Slot slot = strides * stride;; ++slot) {
      slot = table_.find(slot, {steps, steps}).value().slot;
      if (number-- == 0) return puzzle_.board_at(slot);
    }
  }

  BoardPuzzle& puzzle() override { return puzzle_; }

 private:
  static constexpr Slot stride = 8 * ChunkOwner::chunk_bytes;

  GoalReader& table_;
  GoalPuzzle puzzle_;
  // By steps: how many such boards lie before each stride of slots, and then in all.
  std::vector<std::vector<std::uint32_t>> counts_before_;
};

}  // namespace

std::unique_ptr<Sources> stored_sources(GoalReader& table, const Board& goal) {
  return std::make_unique<StoredSources>(table, goal);
}

}  // namespace stepbase
