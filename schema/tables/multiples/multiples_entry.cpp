#include "schema/tables/multiples/multiples_entry.hpp"

#include "schema/tables/entry_fields.hpp"

namespace stepbase {

std::vector<MultiplesEntry> MultiplesEntry::read_all(const nlohmann::json& manifest,
                                                     std::uint64_t /*file_bytes*/) {
  const nlohmann::json& json = manifest.at("multiples");
  MultiplesEntry entry{.method = json.at("method"), .digest = json.at("digest")};
  for (int m = 1; m <= max_m; ++m) {
    entry.ns[m - 1] = ranges_from(json.at("n_by_m").at(m - 1), max_n);
  }
  if (entry.answers() == 0) return {};
  return {entry};
}

// A file with no multiples stores an empty entry.
void MultiplesEntry::write_all(const std::vector<const MultiplesEntry*>& entries,
                               nlohmann::json& manifest) {
  const MultiplesEntry entry = entries.empty() ? MultiplesEntry{} : *entries.front();
  nlohmann::json ns = nlohmann::json::array();
  for (const Ranges& ranges : entry.ns) ns.push_back(json_of(ranges));
  manifest["multiples"] = {{"n_by_m", ns}, {"method", entry.method}, {"digest", entry.digest}};
}

// A file's digest begins as its multiples' own, so they have nothing more to add.
Checksum MultiplesEntry::added_to(Checksum file_digest) const { return file_digest; }

std::vector<OwnedRows> MultiplesEntry::rows() const { return {{"internal_multiples"}}; }

Ranges MultiplesEntry::all_ns() const {
  Ranges all;
  for (const Ranges& ranges : ns) {
    for (const Range range : ranges) all.add(range);
  }
  return all;
}

std::uint64_t MultiplesEntry::answers() const {
  std::uint64_t answers = 0;
  for (const Ranges& ranges : ns) answers += ranges.count();
  return answers;
}

}  // namespace stepbase
