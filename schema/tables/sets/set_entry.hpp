#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "puzzles/boards/model/board_set.hpp"
#include "puzzles/paths/pair_summary.hpp"
#include "schema/checksum.hpp"
#include "schema/sqlite.hpp"
#include "schema/tables/owned_rows.hpp"

namespace stepbase {

struct SetEntry {
  static constexpr std::string_view type = "boards";
  static constexpr std::string_view noun = "a set of boards";

  static std::vector<SetEntry> read_all(const nlohmann::json& manifest, std::uint64_t file_bytes);
  static void write_all(const std::vector<const SetEntry*>& entries, nlohmann::json& manifest);
  [[nodiscard]] Checksum added_to(Checksum digest) const;
  [[nodiscard]] std::vector<OwnedRows> rows() const;

  BoardSet set;
  std::string name;
  std::string method{};
  bool has_distances = false;
  std::int64_t id = 0;
  bool is_swept = false;  // and not found by the block search
  PairSummary pairs{};
  Checksum distances_digest = 0;  // over the chunks' checksums, in order
};

}  // namespace stepbase
