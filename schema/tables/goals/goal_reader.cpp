#include "schema/tables/goals/goal_reader.hpp"

#include <algorithm>

namespace stepbase {

Damage GoalReader::damaged(std::string_view what) const {
  return database_.damaged(formatted("in {}, {}", entry_.name, what));
}

std::optional<int> GoalReader::steps(std::string_view board) {
  const std::optional<Slot> slot = index_.slot_of(board);
  const std::uint8_t steps = slot ? bytes_from(*slot).front() : no_way;
  return steps == no_way ? std::nullopt : std::optional<int>(steps);
}

std::optional<GoalReader::Found> GoalReader::find(Slot slot, Range steps) {
  steps = steps.shared_with({0, entry_.pairs.steps.diameter()});
  const auto is_wanted = [&](std::uint8_t byte) { return steps.contains(byte); };
  while (steps.size() > 0 && slot < index_.size()) {
    const std::string_view bytes = bytes_from(slot);
    const std::size_t at = steps.size() == 1
                               ? bytes.find(static_cast<char>(steps.first))
                               : std::ranges::find_if(bytes, is_wanted) - bytes.begin();
    if (at < bytes.size()) {
      return Found{static_cast<Slot>(slot + at), static_cast<std::uint8_t>(bytes[at])};
    }
    slot += bytes.size();
  }
  return std::nullopt;
}

}  // namespace stepbase
