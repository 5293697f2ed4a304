#include "puzzles/boards/board_symmetries.hpp"

#include <algorithm>
#include <utility>

namespace stepbase {
namespace {

// Where each bit goes, lowest first, under one of the eight turns of a square. Bit 0 of `turn`
// mirrors the columns, bit 1 the rows, and bit 2 then swaps rows with columns.
// Empty if the turn does not keep the shape.
std::vector<Cells> turned_bits(const BoardIndex& index, int turn) {
  const Board& shape = index.set().shape();
  std::vector<Cells> bits;
  for (Place place : index.places()) {
    if ((turn & 1) != 0) place.column = shape.width() - 1 - place.column;
    if ((turn & 2) != 0) place.row = shape.height() - 1 - place.row;
    if ((turn & 4) != 0) std::swap(place.row, place.column);
    if (!shape.contains(place) || shape.at(place) == Board::wall) return {};
    bits.insert(bits.begin(), index.bit_at(place));
  }
  return bits;
}

}  // namespace

BoardSymmetries::BoardSymmetries(const BoardIndex& index)
    : bytes_((index.set().shape().free_cells() + 7) / 8) {
  const std::size_t cells = index.places().size();
  std::vector<std::vector<Cells>> turns;
  for (int turn = 0; turn < 8; ++turn) {
    std::vector<Cells> bits = turned_bits(index, turn);
    if (bits.size() == cells && std::ranges::count(turns, bits) == 0) {
      turns.push_back(std::move(bits));
    }
  }
  turns_ = static_cast<int>(turns.size());
  if (cells > 0 && cells == 2U * index.set().pieces()) swap_ = ~Cells{0} >> (64 - cells);

  images_.resize(turns.size() * bytes_ * 256);
  Cells* table = images_.data();
  for (std::vector<Cells>& bits : turns) {
    bits.resize(8 * bytes_);
    for (int byte = 0; byte < bytes_; ++byte, table += 256) {
      for (unsigned value = 1; value < 256; ++value) {
        table[value] = table[value & (value - 1)] | bits[8 * byte + std::countr_zero(value)];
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
  if (swap_ != 0 && (most.cells ^ swap_) < least.cells)
    return {most.cells ^ swap_, turns_ + most.symmetry};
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
    if (symmetries.least(cells).symmetry == 0)
      (index.parity(cells) == 0 ? least : odd).push_back(id);
  });
  even = least.size();
  least.insert(least.end(), odd.begin(), odd.end());
}

}  // namespace stepbase
