// What the writer and the reader of a set's rows must agree on.
#pragma once

#include <string>

#include "schema/checksum.hpp"
#include "schema/tables/chunks.hpp"
#include "schema/tables/sets/packed_row.hpp"
#include "schema/tables/sets/set_entry.hpp"

namespace stepbase {

struct SetLayout {
  explicit SetLayout(const SetEntry& entry)
      : packing(Packing::for_diameter(entry.pairs.steps.diameter(),
                                      entry.set.cells().is_dark.has_value())),
        row_bytes(packing.row_bytes(entry.set.boards())),
        field_width(std::to_string(entry.set.boards()).size()),
        chunks{entry.id, entry.name, checksum_of(entry.set.rules())} {}

  // Seeded by what a reader asks for, so that a sound row in the wrong place fails too.
  [[nodiscard]] Checksum class_checksum(StateId least, std::int64_t row,
                                        std::string_view profile) const {
    return checksum_of(profile, checksum_of(row, checksum_of(least, chunks.seed)));
  }

  Packing packing;
  std::uint64_t row_bytes;
  std::size_t field_width;
  ChunkOwner chunks;
};

}  // namespace stepbase
