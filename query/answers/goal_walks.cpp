#include "query/answers/goal_walks.hpp"

#include <algorithm>
#include <iterator>

#include "base/activity.hpp"

namespace stepbase {
namespace {

// The boards at `steps` that are one move from any of these, rising.
std::vector<Slot> slots_beside(GoalReader& table, const std::vector<Slot>& slots, int steps) {
  const GoalIndex& index = table.index();
  std::vector<Slot> next;
  for (const Slot slot : slots) {
    index.for_each_next(index.marks_at(slot), {0, index.links().size()},
                        [&](const Marks& marks) { next.push_back(index.slot_of(marks)); });
  }
  std::ranges::sort(next);  // so that each chunk is read once
  next.erase(std::unique(next.begin(), next.end()), next.end());
  std::erase_if(next, [&](Slot slot) {
    return static_cast<std::uint8_t>(table.bytes_from(slot).front()) != steps;
  });
  return next;
}

}  // namespace

WalkEnds walks_down(GoalReader& table, Slot start, int steps) {
  Activity walking("reading the hints", steps);
  WalkEnds ends{{start}, {}};
  for (;; --steps) {
    if (!table.index().cells().is_dark) {
      std::ranges::copy(slots_beside(table, ends.straight, steps), std::back_inserter(ends.bent));
    }
    if (steps <= 1) break;
    ends = {slots_beside(table, ends.straight, steps - 1),
            slots_beside(table, ends.bent, steps - 1)};
    walking.advance();
  }
  std::ranges::sort(ends.bent);
  return ends;
}

}  // namespace stepbase
