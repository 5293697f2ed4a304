#include <algorithm>

#include "base/activity.hpp"
#include "generator/tables/table_types.hpp"
#include "schema/tables/goals/goal_writer.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

// The searches move marks and bits. This moves pieces in spellings, as lookups meet them.
class GoalVerifier {
 public:
  GoalVerifier(const Verification& verification, const GoalEntry& entry)
      : verification_(verification),
        entry_(entry),
        index_(entry.goal),
        steps_(
            ChunkReader(verification.store.database, entry.chunks()).bytes_at(0, index_.size())) {
    for (const Place place : index_.cells().places) {
      offsets_.push_back(entry.goal.board.offset(place));
    }
  }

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

  [[nodiscard]] int steps_at(Slot slot) const { return static_cast<std::uint8_t>(steps_[slot]); }

  // One more than the least of its neighbours' steps.
  [[nodiscard]] std::optional<int> due_steps(std::string& board) const {
    std::optional<int> due;
    for (StateId hole = 0; hole < offsets_.size(); ++hole) {
      if (board[offsets_[hole]] != Board::empty) continue;
      for (const StateId cell : index_.cells().graph.neighbours(hole)) {
        if (!Board::is_piece(board[offsets_[cell]])) continue;
        std::swap(board[offsets_[hole]], board[offsets_[cell]]);
        const std::optional<Slot> next = index_.slot_of(board);
        std::swap(board[offsets_[hole]], board[offsets_[cell]]);
        require(next.has_value(), "a move changes the parity");
        if (steps_at(*next) != no_way) due = std::min(due.value_or(no_way), steps_at(*next) + 1);
      }
    }
    return due;
  }

  // A table is right exactly if it is 0 at the goal and elsewhere one more than its least
  // neighbour.
  void prove_steps() const {
    constexpr std::size_t batch = 1 << 16;
    Activity proving("proving " + entry_.name, index_.size());
    for_each_in_parallel((index_.size() + batch - 1) / batch, verification_.threads,
                         [&](std::size_t at, int /*thread*/) {
                           for (Slot slot = at * batch;
                                slot < std::min<std::size_t>((at + 1) * batch, index_.size());
                                ++slot) {
                             std::string board = index_.board_at(slot);
                             require(index_.slot_of(board) == slot, "two slots have one board");
                             const std::optional<int> due =
                                 board == entry_.goal.board.spelling() ? 0 : due_steps(board);
                             if (due == no_way || steps_at(slot) != due.value_or(no_way)) {
                               require(false, "the distance of " + board + " is wrong");
                             }
                           }
                           proving.advance(batch);
                         });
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
  std::vector<int> offsets_;  // by cell
};

}  // namespace

std::string prove(const Verification& verification, const GoalEntry& entry) {
  return GoalVerifier(verification, entry).run();
}

}  // namespace stepbase
