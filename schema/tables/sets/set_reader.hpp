#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "puzzles/boards/index/board_symmetries.hpp"
#include "puzzles/sampling/board_pairs.hpp"
#include "schema/store.hpp"
#include "schema/tables/sets/set_layout.hpp"

namespace stepbase {

// Looks up a stored set's distances. Every byte that it uses has passed its checksum.
// For one thread at a time. The store must outlive it, and the entry must have distances.
class SetReader final : public ClassRows {
 public:
  SetReader(Store& store, const SetEntry& entry);

  [[nodiscard]] const SetEntry& entry() const { return entry_; }
  [[nodiscard]] const BoardIndex& index() const { return index_; }
  [[nodiscard]] const BoardSymmetries& symmetries() const { return symmetries_; }

  std::optional<int> steps(Cells source, Cells target);
  std::vector<int> steps_from(Cells source) override;

  Distribution profile(StateId least) override;
  std::string packed_row(StateId least);

 private:
  Statement class_row(StateId least);
  std::uint64_t row_start(StateId least);

  Database& database_;
  const SetEntry entry_;
  SetLayout layout_;
  BoardIndex index_;
  BoardSymmetries symmetries_;
  std::unordered_map<StateId, std::uint32_t> rows_;
  ChunkReader chunks_;
};

}  // namespace stepbase
