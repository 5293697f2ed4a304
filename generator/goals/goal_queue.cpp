#include <atomic>
#include <memory>

#include "generator/goals/goal_search.hpp"
#include "system/parallel.hpp"

namespace stepbase {

double queue_bytes(const GoalIndex& index) {
  return static_cast<double>(index.size()) * sizeof(Slot);
}

void search_by_queue(const GoalSearch& search) {
  constexpr std::size_t batch = 4096;  // of a level's boards, for one thread
  const GoalIndex& index = search.index;
  const Stretch all_cells{0, index.links().size()};
  const auto queue = std::make_unique_for_overwrite<Slot[]>(index.size());
  queue[0] = *index.slot_of(index.goal().board.spelling());
  search.steps[queue[0]] = 0;
  std::atomic<std::size_t> tail = 1;
  for (std::size_t head = 0, level = 0; head < tail; ++level) {
    const std::span<const Slot> boards(&queue[head], tail - head);
    head = tail;
    search.take_level(boards.size());
    const std::uint8_t further = std::min<int>(level + 1, max_goal_steps);
    for_each_in_parallel(
        (boards.size() + batch - 1) / batch, search.threads, [&](std::size_t at, int /*thread*/) {
          std::vector<Slot> found;
          for (const Slot slot :
               boards.subspan(at * batch, std::min(batch, boards.size() - at * batch))) {
            index.for_each_next(index.marks_at(slot), all_cells, [&](const Marks& marks) {
              const Slot next = index.slot_of(marks);
              const std::atomic_ref steps(search.steps[next]);
              if (steps.load(std::memory_order_relaxed) == no_way &&
                  steps.exchange(further) == no_way) {
                found.push_back(next);
              }
            });
          }
          std::ranges::copy(found, queue.get() + tail.fetch_add(found.size()));
        });
  }
}

}  // namespace stepbase
