#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace stepbase {

using PatternColumn = std::uint16_t;
inline constexpr double max_pattern_columns = 65535;  // so at most eight different pieces

// The orders in which these sorted pieces can stand.
double orders_of(std::string_view pieces);

// Numbers the columns of a pattern's table. A column is the order in which its pieces stand, cell
// by cell, and columns are sorted as text: 112, 121, 211.
// Immutable once built; safe to share between threads.
class PatternColumns {
 public:
  // The pieces are sorted. No move takes one past more than `most_passed` others.
  PatternColumns(std::string pieces, int most_passed);
  static double bytes_for(std::string_view pieces, int most_passed);

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] PatternColumn column_of(std::string_view order) const;
  // By column: the column after the piece at one place in the order has gone to another.
  [[nodiscard]] const PatternColumn* shifted(int from, int to) const {
    return columns_.data() + starts_[from * pieces_.size() + to];
  }

 private:
  [[nodiscard]] std::vector<std::vector<PatternColumn>> swaps() const;

  std::string pieces_;
  std::uint32_t size_;
  std::vector<PatternColumn> columns_;
  std::vector<std::uint32_t> starts_;  // by the two places
};

}  // namespace stepbase
