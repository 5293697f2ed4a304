#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "base/range.hpp"
#include "puzzles/multiples/multiple.hpp"
#include "schema/checksum.hpp"
#include "schema/sqlite.hpp"
#include "schema/tables/owned_rows.hpp"

namespace stepbase {

inline constexpr std::string_view multiples_name = "multiples";

// A file has at most one.
struct MultiplesEntry {
  static constexpr std::string_view type = "multiples";
  static constexpr std::string_view noun = "the multiples";

  static std::vector<MultiplesEntry> read_all(const nlohmann::json& manifest,
                                              std::uint64_t file_bytes);
  static void write_all(const std::vector<const MultiplesEntry*>& entries,
                        nlohmann::json& manifest);
  [[nodiscard]] Checksum added_to(Checksum file_digest) const;
  [[nodiscard]] std::vector<OwnedRows> rows() const;

  static constexpr std::string_view name = multiples_name;
  static constexpr std::int64_t id = 0;  // its rows have a table of their own

  std::array<Ranges, max_m> ns{};  // by m - 1
  std::string method{};            // "mixed" if runs by both methods added to it
  Checksum digest = 0;             // over the rows' checksums, by rising n

  [[nodiscard]] bool holds(std::int64_t n, int m) const { return ns[m - 1].contains(n); }
  [[nodiscard]] Ranges all_ns() const;
  [[nodiscard]] std::uint64_t answers() const;
};

}  // namespace stepbase
