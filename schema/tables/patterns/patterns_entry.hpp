#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "puzzles/boards/patterns/pattern_set.hpp"
#include "schema/tables/chunks.hpp"
#include "schema/tables/owned_rows.hpp"

namespace stepbase {

struct PatternsEntry {
  static constexpr std::string_view type = "patterns";
  static constexpr std::string_view noun = "a pattern table";

  static std::vector<PatternsEntry> read_all(const nlohmann::json& manifest,
                                             std::uint64_t file_bytes);
  static void write_all(const std::vector<const PatternsEntry*>& entries, nlohmann::json& manifest);
  [[nodiscard]] Checksum added_to(Checksum digest) const;
  [[nodiscard]] std::vector<OwnedRows> rows() const;

  [[nodiscard]] std::string rules() const;  // "123/450 slide 123 45"
  [[nodiscard]] ChunkOwner chunks() const { return {id, name, checksum_of(rules())}; }
  [[nodiscard]] double mean_bound() const;  // the sum of the patterns' mean steps
  // The database must outlive it.
  [[nodiscard]] std::unique_ptr<ChunkSource> chunks_in(Database& database) const;
  // What the view shows. The entry must have its id and its histograms.
  void put_rows(RowSink& sink) const;

  Goal goal;
  std::string name;
  Partition partition;
  std::int64_t id = 0;
  std::vector<Distribution> histograms{};  // by pattern: its entries by their steps
  Checksum distances_digest = 0;
};

}  // namespace stepbase
