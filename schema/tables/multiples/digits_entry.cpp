#include "schema/tables/multiples/digits_entry.hpp"

#include "schema/tables/entry_fields.hpp"

namespace stepbase {

std::vector<DigitsEntry> DigitsEntry::read_all(const nlohmann::json& manifest,
                                               std::uint64_t /*file_bytes*/) {
  std::vector<DigitsEntry> entries;
  if (!manifest.contains("digit_multiples")) return entries;
  for (const nlohmann::json& json : manifest["digit_multiples"]) {
    entries.push_back({.set = DigitSet::of(json.at("digits").get<std::string>(), json.at("base")),
                       .name = json.at("name"),
                       .method = json.at("method"),
                       .id = id_in(json),
                       .ns = ranges_from(json.at("n"), max_n),
                       .digest = json.at("digest")});
  }
  return entries;
}

void DigitsEntry::write_all(const std::vector<const DigitsEntry*>& entries,
                            nlohmann::json& manifest) {
  for (const DigitsEntry* entry : entries) {
    manifest["digit_multiples"].push_back({{"id", entry->id},
                                           {"name", entry->name},
                                           {"base", entry->set.base()},
                                           {"digits", entry->set.text()},
                                           {"method", entry->method},
                                           {"n", json_of(entry->ns)},
                                           {"digest", entry->digest}});
  }
}

Checksum DigitsEntry::added_to(Checksum file_digest) const {
  return checksum_of(digest, checksum_of(name, file_digest));
}

std::vector<OwnedRows> DigitsEntry::rows() const {
  return OwnedRows::by_id("table_id", id, {"internal_digit_sets", "internal_digit_multiples"});
}

}  // namespace stepbase
