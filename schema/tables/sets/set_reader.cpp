#include "schema/tables/sets/set_reader.hpp"

#include <charconv>

#include "base/error.hpp"
#include "schema/layout.hpp"

namespace stepbase {

SetReader::SetReader(Store& store, const SetEntry& entry)
    : database_(store.database),
      entry_(entry),
      layout_(entry),
      index_(entry.set),
      symmetries_(index_),
      chunks_(database_, layout_.chunks) {}

Statement SetReader::class_row(StateId least) {
  Statement row = database_.query(
      "SELECT class_row, profile, checksum FROM main.internal_classes WHERE key = ?",
      {key_of(entry_.id, least)});
  if (!row.step() || layout_.class_checksum(least, row.number(0), row.bytes(1)) != row.number(2) ||
      row.number(0) < 0 || row.number(0) >= index_.size()) {
    throw database_.damaged(formatted("class {} of {} fails its checksum", least, entry_.name));
  }
  return row;
}

std::uint64_t SetReader::row_start(StateId least) {
  auto row = rows_.find(least);
  if (row == rows_.end()) row = rows_.emplace(least, class_row(least).number(0)).first;
  return row->second * layout_.row_bytes;
}

std::optional<int> SetReader::steps(Cells source, Cells target) {
  const Packing packing = layout_.packing;
  const BoardSymmetries::Least least = symmetries_.least(source);
  const StateId image = index_.id_of(symmetries_.apply(least.symmetry, target));
  const char byte =
      chunks_.bytes_from(row_start(index_.id_of(least.cells)) + packing.byte_of(image)).front();
  const int steps = packing.steps_of(packing.value_in(byte, image), index_.parity(source ^ target));
  return steps == unreached ? std::nullopt : std::optional(steps);
}

std::string SetReader::packed_row(StateId least) {
  return chunks_.bytes_at(row_start(least), layout_.row_bytes);
}

std::vector<int> SetReader::steps_from(Cells source) {
  const BoardSymmetries::Least least = symmetries_.least(source);
  const std::string row = packed_row(index_.id_of(least.cells));
  std::vector<int> steps(index_.size());
  index_.for_each_board([&](StateId id, Cells target) {
    const StateId image =
        least.symmetry == 0 ? id : index_.id_of(symmetries_.apply(least.symmetry, target));
    steps[id] = layout_.packing.steps_of(layout_.packing.value_at(row, image),
                                         index_.parity(source ^ target));
  });
  return steps;
}

Distribution SetReader::profile(StateId least) {
  const Statement row = class_row(least);
  const std::string_view fields = row.bytes(1);
  const std::size_t width = layout_.field_width;
  Distribution profile;
  for (int steps = 0; steps <= max_stored_steps && (steps + 2) * width <= fields.size(); ++steps) {
    const char* field = fields.data() + (steps + 1) * width;
    std::uint64_t count = 0;
    std::from_chars(field, field + width, count);
    profile.add(steps, count);
  }
  if (profile.at(0) != 1) {
    throw database_.damaged(formatted("class {} of {} has a wrong profile", least, entry_.name));
  }
  return profile;
}

}  // namespace stepbase
