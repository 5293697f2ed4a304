#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "puzzles/boards/model/cell_set.hpp"
#include "puzzles/paths/graph.hpp"

namespace stepbase {

inline constexpr int max_pattern_cells = 64;
// Of the ways to choose a pattern's cells. Each query that uses the pattern numbers them all.
inline constexpr double max_cell_choices = 2e6;

// The ways to choose that many of the cells.
double cell_choices(int cells, int chosen);

// Numbers the rows of a pattern's table. A row is the cells that its pieces take, and the region of
// the other cells that holds the empty one. Pieces on cells 1 and 4 of a 4x4 board cut off the
// corner, so they have two rows. Immutable once built; safe to share between threads.
class PatternRows {
 public:
  PatternRows(const Graph& links, int pieces);

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] int cells() const { return cells_; }
  [[nodiscard]] CellSet neighbours(int cell) const { return neighbours_[cell]; }

  // The empty cell is not among those taken.
  [[nodiscard]] std::uint32_t row_of(CellSet taken, int empty) const {
    std::uint64_t number = 0;
    std::uint32_t before = 0;
    for (std::size_t table = 0; table < bytes_.size(); table += table_size_, taken >>= 8) {
      const Byte byte = bytes_[table + before + (taken & 255)];
      number += byte.number;
      before = byte.next;
    }
    return first_rows_[number] + regions_[number * cells_ + empty];
  }

  // Calls visit(taken, region) for each row, in order.
  template <typename Visit>
  void for_each(Visit visit) const {
    CellSet taken = only(pieces_) - 1;
    for (std::size_t number = 0; number < first_rows_.size(); ++number) {
      for (CellSet left = all_ & ~taken; left != 0;) {
        const CellSet region = region_in(left);
        visit(taken, region);
        left ^= region;
      }
      const CellSet carried = taken + (taken & -taken);  // Gosper's way to the next set
      taken = carried | (taken ^ carried) >> 2 >> std::countr_zero(taken);
    }
  }

 private:
  // Cells a < b < c get the number C(a,1) + C(b,2) + C(c,3), which is added up byte by byte.
  struct Byte {
    std::uint32_t number;
    std::uint32_t next;  // 256 times the cells taken so far
  };

  void number_bytes();
  [[nodiscard]] CellSet region_in(CellSet cells) const;  // that holds the lowest of them

  int cells_;
  int pieces_;
  CellSet all_;
  std::array<CellSet, max_pattern_cells> neighbours_{};
  std::size_t table_size_;
  std::vector<Byte> bytes_;                // by its place, the cells taken before it, and its value
  std::vector<std::uint32_t> first_rows_;  // by number
  std::vector<std::uint8_t> regions_;      // by number and cell
  std::uint32_t size_ = 0;
};

// Patterns of one size have the same rows. The graph must outlive this.
class SharedRows {
 public:
  explicit SharedRows(const Graph& links) : links_(links) {}

  const std::shared_ptr<const PatternRows>& of(int pieces) {
    std::shared_ptr<const PatternRows>& rows = rows_[pieces];
    if (!rows) rows = std::make_shared<const PatternRows>(links_, pieces);
    return rows;
  }

 private:
  const Graph& links_;
  std::map<int, std::shared_ptr<const PatternRows>> rows_;
};

}  // namespace stepbase
