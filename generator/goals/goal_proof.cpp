#include <algorithm>
#include <atomic>

#include "base/activity.hpp"
#include "generator/goals/goal_neighbours.hpp"
#include "generator/tables/table_types.hpp"
#include "schema/tables/goals/goal_writer.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

class GoalVerifier {
 public:
  GoalVerifier(const Verification& verification, const GoalEntry& entry)
      : verification_(verification),
        entry_(entry),
        index_(entry.goal),
        steps_(
            ChunkReader(verification.store.database, entry.chunks()).bytes_at(0, index_.size())) {}

  std::string run() {
    prove_steps();
    prove_summary();
    ChunkWriter chunks(verification_.rows, entry_.chunks());
    chunks.append(steps_);
    require(chunks.finish() == entry_.distances_digest, "the digest is wrong");
    put_goal(verification_.rows, entry_, index_, steps_);
    return formatted("{}: proved all {}, each by its neighbours", entry_.name,
                     counted(index_.size(), "board"));
  }

 private:
  void require(bool holds, std::string_view otherwise) const {
    verification_.require(holds, entry_.name, otherwise);
  }

  // A table is right exactly if it is 0 at the goal and elsewhere one more than its least
  // neighbour.
  void prove_steps() const {
    const GoalNeighbours neighbours(index_, steps_);
    const std::vector<GoalNeighbours::Patch> patches = neighbours.patches();
    Activity proving("proving " + entry_.name, index_.size());
    std::atomic<std::uint64_t> proved = 0;
    for_each_in_parallel(
        patches.size(), verification_.threads, [&](std::size_t at, int /*thread*/) {
          const std::optional<std::vector<std::uint8_t>> least = neighbours.least_in(patches[at]);
          require(least.has_value(), "the numbering of its boards is wrong");
          prove_patch(patches[at], *least);
          proved += least->size();
          proving.advance(least->size());
        });
    require(proved == index_.size(), "the numbering of its boards is wrong");
  }

  void prove_patch(const GoalNeighbours::Patch& patch,
                   const std::vector<std::uint8_t>& least) const {
    const Slot goal = index_.slot_of(entry_.goal.board.spelling()).value();
    for (Slot row = 0; row < patch.rows; ++row) {
      for (Slot column = 0; column < patch.columns; ++column) {
        const Slot slot = patch.at(row, column);
        const int nearest = least[std::size_t{row} * patch.columns + column];
        const int steps = static_cast<std::uint8_t>(steps_[slot]);
        const bool fits = steps == no_way ? nearest == no_way : steps == nearest + 1;
        if (slot == goal ? steps != 0 : !fits) {
          require(false, "the distance of " + index_.board_at(slot) + " is wrong");
        }
      }
    }
  }

  void prove_summary() const {
    std::vector<std::uint64_t> counts(no_way + 1);
    for (const std::uint8_t steps : steps_) ++counts[steps];
    PairSummary pairs{.hardest_target = entry_.goal.board.spelling()};
    for (int steps = 0; steps < no_way; ++steps) pairs.steps.add(steps, counts[steps]);
    pairs.hardest_source = index_.board_at(steps_.find(static_cast<char>(pairs.steps.diameter())));
    require(pairs == entry_.pairs, "the histogram is wrong");
  }

  const Verification& verification_;
  const GoalEntry& entry_;
  GoalIndex index_;
  std::string steps_;
};

}  // namespace

std::string prove(const Verification& verification, const GoalEntry& entry) {
  return GoalVerifier(verification, entry).run();
}

}  // namespace stepbase
