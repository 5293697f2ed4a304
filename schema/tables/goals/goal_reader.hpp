#pragma once

#include <optional>
#include <string_view>

#include "base/range.hpp"
#include "puzzles/boards/index/goal_index.hpp"
#include "schema/store.hpp"

namespace stepbase {

// Looks up a goal table. Every byte that it uses has passed its checksum.
// For one thread at a time. The store must outlive it.
class GoalReader {
 public:
  struct Found {
    Slot slot;
    int steps;
  };

  GoalReader(Store& store, const GoalEntry& entry)
      : database_(store.database),
        entry_(entry),
        index_(entry.goal),
        chunks_(database_, entry.chunks()) {}

  [[nodiscard]] const GoalEntry& entry() const { return entry_; }
  [[nodiscard]] const GoalIndex& index() const { return index_; }
  [[nodiscard]] Damage damaged(std::string_view what) const;

  // The board has the goal's walls and pieces.
  std::optional<int> steps(std::string_view board);
  // The bytes of this slot and of some that follow, valid until the next call.
  std::string_view bytes_from(Slot slot) {
    return chunks_.bytes_from(slot).substr(0, index_.size() - slot);
  }
  // The first board with such steps, from this slot on.
  std::optional<Found> find(Slot slot, Range steps);

 private:
  Database& database_;
  const GoalEntry entry_;
  GoalIndex index_;
  ChunkReader chunks_;
};

}  // namespace stepbase
