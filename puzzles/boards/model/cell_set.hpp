#pragma once

#include <bit>
#include <cstdint>

namespace stepbase {

// A bit for each cell of a graph, with cell 0 the lowest.
using CellSet = std::uint64_t;

inline CellSet only(int cell) { return CellSet{1} << cell; }

// std::popcount is a call into the library, unless a build is only for newer processors.
inline int size_of(CellSet cells) {
  cells -= cells >> 1 & 0x5555555555555555;
  cells = (cells & 0x3333333333333333) + (cells >> 2 & 0x3333333333333333);
  return static_cast<int>(((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

template <typename Visit>
void for_each_cell(CellSet cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

}  // namespace stepbase
