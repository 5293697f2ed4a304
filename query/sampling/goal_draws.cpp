#include "query/sampling/goal_draws.hpp"

#include <algorithm>
#include <array>

#include "base/activity.hpp"

namespace stepbase {

GoalDraws::GoalDraws(GoalReader& table, std::uint64_t seed)
    : table_(table), random_(seed), counts_before_(table.entry().pairs.steps.pairs.size(), {0}) {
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
  for (const auto& before : counts_before_) left_.emplace_back(before.back());
}

std::optional<Board> GoalDraws::draw(int steps) {
  if (left_[steps].is_empty()) return std::nullopt;
  const std::vector<std::uint32_t>& before = counts_before_[steps];
  std::uint64_t rank = left_[steps].take(random_);
  const std::size_t strides = std::ranges::upper_bound(before, rank) - before.begin() - 1;
  rank -= before[strides];
  for (Slot slot = strides * stride;; ++slot) {
    slot = table_.find(slot, {steps, steps}).value().slot;
    if (rank-- == 0) return Board::parse(table_.index().board_at(slot));
  }
}

}  // namespace stepbase
