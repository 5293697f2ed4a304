#include "puzzles/boards/index/board_symmetries.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace stepbase {

BoardSymmetries::BoardSymmetries(const BoardIndex& index)
    : turns_(static_cast<int>(index.cells().symmetries.size())),
      bytes_((static_cast<int>(index.cells().size()) + 7) / 8),
      images_(static_cast<std::size_t>(turns_) * bytes_ * 256) {
  const StateId cells = index.cells().size();
  if (cells > 0 && cells == 2U * index.set().pieces()) swap_ = ~Cells{0} >> (64 - cells);

  Cells* table = images_.data();
  for (const CellGraph::Symmetry& symmetry : index.cells().symmetries) {
    std::array<Cells, max_set_cells> image_of_bit{};
    for (StateId cell = 0; cell < cells; ++cell) {
      image_of_bit[std::countr_zero(index.bit_of(cell))] = index.bit_of(symmetry[cell]);
    }
    for (int byte = 0; byte < bytes_; ++byte, table += 256) {
      // A value is the one without its lowest piece, and that piece.
      for (unsigned value = 1; value < 256; ++value) {
        table[value] =
            table[value & (value - 1)] | image_of_bit[8 * byte + std::countr_zero(value)];
      }
    }
  }
}

BoardSymmetries::Least BoardSymmetries::least(Cells cells) const {
  Least least{cells, 0};
  Least most = least;
  for (int turn = 1; turn < turns_; ++turn) {
    const Cells image = apply(turn, cells);
    least.symmetry = image < least.cells ? turn : least.symmetry;
    least.cells = std::min(image, least.cells);
    most.symmetry = image > most.cells ? turn : most.symmetry;
    most.cells = std::max(image, most.cells);
  }
  // Swapping pieces with holes reverses the order, so it makes the greatest image the least.
  if (swap_ != 0 && (most.cells ^ swap_) < least.cells) {
    return {most.cells ^ swap_, turns_ + most.symmetry};
  }
  return least;
}

// The symmetries form a group, so each image comes up as often as the board itself.
int BoardSymmetries::class_size(Cells cells) const {
  int unmoved = 1;
  for (int symmetry = 1; symmetry < size(); ++symmetry) {
    unmoved += apply(symmetry, cells) == cells ? 1 : 0;
  }
  return size() / unmoved;
}

BoardClasses::BoardClasses(const BoardIndex& index, const BoardSymmetries& symmetries) {
  std::vector<StateId> odd;
  index.for_each_board([&](StateId id, Cells cells) {
    if (symmetries.least(cells).symmetry != 0) return;
    std::vector<StateId>& side = index.parity(cells) == 0 ? least : odd;
    side.push_back(id);
  });
  even = least.size();
  least.insert(least.end(), odd.begin(), odd.end());
}

}  // namespace stepbase
