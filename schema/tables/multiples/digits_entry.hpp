#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "base/range.hpp"
#include "puzzles/multiples/multiple.hpp"
#include "schema/checksum.hpp"
#include "schema/sqlite.hpp"
#include "schema/tables/owned_rows.hpp"

namespace stepbase {

// The multiples from one set of digits.
struct DigitsEntry {
  static constexpr std::string_view type = "digit_multiples";
  static constexpr std::string_view noun = "multiples from a set of digits";

  static std::vector<DigitsEntry> read_all(const nlohmann::json& manifest,
                                           std::uint64_t file_bytes);
  static void write_all(const std::vector<const DigitsEntry*>& entries, nlohmann::json& manifest);
  [[nodiscard]] Checksum added_to(Checksum file_digest) const;
  [[nodiscard]] std::vector<OwnedRows> rows() const;

  DigitSet set;
  std::string name;
  std::string method{};  // "mixed" if runs by both methods added to it
  std::int64_t id = 0;
  Ranges ns{};
  Checksum digest = 0;  // over the rows' checksums, by rising n
};

}  // namespace stepbase
