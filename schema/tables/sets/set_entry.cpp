#include "schema/tables/sets/set_entry.hpp"

#include "base/error.hpp"
#include "schema/tables/entry_fields.hpp"

namespace stepbase {
namespace {

nlohmann::json json_of(const SetEntry& entry) {
  return {{"id", entry.id},
          {"name", entry.name},
          {"shape", entry.set.shape().spelling()},
          {"pieces", entry.set.pieces()},
          {"moves", entry.set.rule().key()},
          {"method", entry.method},
          {"has_distances", entry.has_distances},
          {"is_swept", entry.is_swept},
          {"pairs", json_of(entry.pairs)},
          {"distances_digest", entry.distances_digest}};
}

SetEntry set_from(const nlohmann::json& json, std::uint64_t file_bytes) {
  const BoardSet set(Board::parse(json.at("shape").get<std::string>()), json.at("pieces"),
                     Rule::from_key(json.at("moves").get<std::string>()));
  SetEntry entry{.set = set,
                 .name = json.at("name"),
                 .method = json.at("method"),
                 .has_distances = json.at("has_distances"),
                 .id = id_in(json),
                 .is_swept = json.value("is_swept", false),
                 .pairs = pairs_from(json.at("pairs"), set.boards()),
                 .distances_digest = json.at("distances_digest")};
  // At best 16 boards share a row, and two distances a byte.
  if (entry.has_distances && set.pairs() / 32 > file_bytes) {
    throw bad_input("the file is too small for {}", excerpt(entry.name));
  }
  if (entry.pairs.steps.at(0) != set.boards()) throw bad_input("a histogram is wrong");
  return entry;
}

}  // namespace

std::vector<SetEntry> SetEntry::read_all(const nlohmann::json& manifest, std::uint64_t file_bytes) {
  std::vector<SetEntry> entries;
  for (const nlohmann::json& json : manifest.at("sets")) {
    entries.push_back(set_from(json, file_bytes));
  }
  return entries;
}

void SetEntry::write_all(const std::vector<const SetEntry*>& entries, nlohmann::json& manifest) {
  manifest["sets"] = nlohmann::json::array();
  for (const SetEntry* entry : entries) manifest["sets"].push_back(json_of(*entry));
}

Checksum SetEntry::added_to(Checksum digest) const {
  digest = checksum_of(set.rules(), checksum_of(name, digest));
  return checksum_of(distances_digest, with_pairs(digest, pairs));
}

std::vector<OwnedRows> SetEntry::rows() const {
  std::vector<OwnedRows> owned = OwnedRows::by_id(
      "set_id", id,
      {"internal_sets", "internal_board_histogram", "internal_boards", "internal_large_counts"});
  owned.push_back(OwnedRows::by_key("internal_classes", id));
  owned.push_back(OwnedRows::by_key("internal_distances", id));
  return owned;
}

}  // namespace stepbase
