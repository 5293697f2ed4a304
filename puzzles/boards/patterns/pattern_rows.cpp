#include "puzzles/boards/patterns/pattern_rows.hpp"

#include <cmath>

namespace stepbase {

double cell_choices(int cells, int chosen) {
  double ways = 1;
  for (int taken = 1; taken <= chosen; ++taken) ways = ways * (cells - taken + 1) / taken;
  return std::round(ways);
}

PatternRows::PatternRows(const Graph& links, int pieces)
    : cells_(static_cast<int>(links.size())),
      pieces_(pieces),
      all_(~CellSet{0} >> (max_pattern_cells - cells_)),
      table_size_(std::size_t{256} * (pieces + 1)),
      first_rows_(static_cast<std::size_t>(cell_choices(cells_, pieces))),
      regions_(first_rows_.size() * cells_) {
  for (int cell = 0; cell < cells_; ++cell) {
    for (const StateId next : links.neighbours(cell)) neighbours_[cell] |= only(next);
  }
  number_bytes();

  std::int64_t number = -1;
  CellSet last_taken = 0;
  for_each([&](CellSet taken, CellSet region) {
    if (taken != last_taken) first_rows_[++number] = size_;
    last_taken = taken;
    for_each_cell(
        region, [&](int cell) { regions_[number * cells_ + cell] = size_ - first_rows_[number]; });
    ++size_;
  });
}

void PatternRows::number_bytes() {
  // Sums that no set of cells reaches may wrap around.
  std::vector<std::vector<std::uint32_t>> choose(max_pattern_cells,
                                                 std::vector<std::uint32_t>(pieces_ + 1));
  for (int cell = 0; cell < max_pattern_cells; ++cell) {
    choose[cell][0] = 1;
    for (int count = 1; cell > 0 && count <= pieces_; ++count) {
      choose[cell][count] = choose[cell - 1][count - 1] + choose[cell - 1][count];
    }
  }
  for (int first_cell = 0; first_cell < cells_; first_cell += 8) {
    for (std::uint32_t before = 0; before < table_size_; before += 256) {
      const std::size_t start = bytes_.size();
      bytes_.push_back({0, before});
      for (unsigned value = 1; value < 256; ++value) {
        const Byte lower = bytes_[start + value - std::bit_floor(value)];
        const int count = std::min<int>(lower.next / 256 + 1, pieces_);
        bytes_.push_back(
            {lower.number + choose[first_cell + std::bit_width(value) - 1][count], 256U * count});
      }
    }
  }
}

CellSet PatternRows::region_in(CellSet cells) const {
  CellSet region = cells & -cells;
  for (CellSet edge = region; edge != 0;) {
    CellSet next = 0;
    for_each_cell(edge, [&](int cell) { next |= neighbours_[cell]; });
    edge = next & cells & ~region;
    region |= edge;
  }
  return region;
}

}  // namespace stepbase
