// The stored multiples: one row for each n, with a cell for each m.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "puzzles/multiples/multiple.hpp"
#include "schema/row_sink.hpp"
#include "schema/tables/multiples/multiples_entry.hpp"

namespace stepbase {

// "1035", "7x3" for 777, or "" where there is no multiple.
std::string cell_of(const std::optional<Multiple>& answer);
// The reverse, for a cell that is not empty. If it is malformed, or too long for n, the result fits
// no n.
Multiple multiple_in(std::string_view cell, int n);

struct MultiplesRow {
  // Throws unless the file has the row, sound and with every cell that the entry promises.
  static MultiplesRow read(Database& database, const MultiplesEntry& entry, int n);

  [[nodiscard]] Checksum checksum() const;
  void put(RowSink& sink) const;
  // The cell must be computed. Throws if it does not hold a multiple of n with m digits.
  [[nodiscard]] std::optional<Multiple> answer(int m, const Database& from) const;

  int n = 0;
  std::array<std::optional<std::string>, max_m> cells{};  // by m - 1; none if not computed
};

// The entry's `digest`, from the checksums that its rows carry.
Checksum multiples_digest(Database& database);

}  // namespace stepbase
