#pragma once

#include <string>
#include <string_view>

#include "puzzles/boards/index/board_symmetries.hpp"
#include "schema/row_sink.hpp"
#include "schema/tables/sets/set_layout.hpp"

namespace stepbase {

// A set's rules and histogram. The entry must have its id and its pairs.
void put_set(RowSink& sink, const SetEntry& entry);

// The rows that only a set with distances has. The arguments must outlive it.
class SetWriter {
 public:
  SetWriter(RowSink& sink, const SetEntry& entry);

  [[nodiscard]] Packing packing() const { return layout_.packing; }

  void put_boards(const BoardIndex& index, const BoardSymmetries& symmetries,
                  const BoardClasses& classes);
  // Classes come in the order of BoardClasses, each with its row in `packing()`.
  void put_class(StateId least, const Distribution& profile, std::string_view row);
  // Returns the entry's `distances_digest`.
  Checksum finish() { return chunks_.finish(); }

 private:
  RowSink& sink_;
  const SetEntry& entry_;
  SetLayout layout_;
  ChunkWriter chunks_;
  std::int64_t rows_ = 0;
};

}  // namespace stepbase
