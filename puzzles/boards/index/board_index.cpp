#include "puzzles/boards/index/board_index.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace stepbase {

BoardIndex::BoardIndex(const BoardSet& set)
    : set_(set), cells_(set.cells()), size_(set.boards()), bit_at_(set.shape().spelling().size()) {
  if (set.boards() > max_numbered_boards) {
    throw bad_input(
        "{} has {}, past the limit of {} for listing them; take fewer cells or pieces, or let "
        "`stepbase board` answer live",
        set.standard_name(), counted(set.boards(), "board"), with_commas(max_numbered_boards));
  }
  for (StateId cell = 0; cell < cells_.size(); ++cell) {
    bit_at_[set.shape().offset(cells_.places[cell])] = bit_of(cell);
    if (cells_.is_dark && (*cells_.is_dark)[cell]) dark_ |= bit_of(cell);
    for (const StateId other : cells_.graph.neighbours(cell)) {
      if (other > cell) continue;
      const int bits = static_cast<int>(cell - other);
      auto shift = std::ranges::find(shifts_, bits, &Shift::bits);
      if (shift == shifts_.end()) shift = shifts_.insert(shift, {bits, 0});
      shift->lower |= bit_of(cell);
    }
  }
  fill_parts();
}

// A piece on bit b that is the k-th from the bottom adds C(b, k). So what a byte adds depends on
// its position and on how many pieces lie below it, and each such pair has a table by the byte's
// value.
void BoardIndex::fill_parts() {
  constexpr std::uint32_t table_size = 256;
  const int bytes = (static_cast<int>(cells_.size()) + 7) / 8;
  std::uint32_t own_tables = 0;  // where those of this byte begin
  for (int byte = 0; byte < bytes; ++byte) {
    const int most_below = std::min(8 * byte, set_.pieces());
    const std::uint32_t next_tables = own_tables + (most_below + 1) * table_size;
    parts_.resize(next_tables);
    for (int below = 0; below <= most_below; ++below) {
      Part* table = &parts_[own_tables + below * table_size];
      table[0] = {0, next_tables + below * table_size};
      // A value is the one without its highest piece, and that piece.
      for (unsigned value = 1; value < table_size; ++value) {
        const int highest = static_cast<int>(std::bit_width(value)) - 1;
        const Part rest = table[value - (1U << highest)];
        const std::uint64_t added = binomial(8 * byte + highest, below + std::popcount(value));
        table[value] = {static_cast<StateId>(rest.id + added), rest.next_table + table_size};
      }
    }
    own_tables = next_tables;
  }
}

Cells BoardIndex::cells_of(const Board& board) const {
  Cells cells = 0;
  for (std::size_t at = 0; at < bit_at_.size(); ++at) {
    // A product, since a branch on each cell would be a coin toss in every lookup.
    cells |= bit_at_[at] * static_cast<Cells>(Board::is_piece(board.spelling()[at]));
  }
  return cells;
}

std::string BoardIndex::spell(Cells cells) const {
  std::string spelling = set_.shape().spelling();
  for (; cells != 0; cells &= cells - 1) {
    const StateId cell = cells_.size() - 1 - std::countr_zero(cells);
    spelling[set_.shape().offset(cells_.places[cell])] = Board::piece;
  }
  return spelling;
}

Cells BoardIndex::board_at(StateId id) const {
  Cells cells = 0;
  int pieces = set_.pieces();
  for (int bit = set_.shape().free_cells() - 1; pieces > 0; --bit) {
    if (binomial(bit, pieces) > id) continue;
    id -= binomial(bit, pieces--);
    cells |= Cells{1} << bit;
  }
  return cells;
}

Graph BoardIndex::graph() const {
  Graph graph;
  graph.starts.reserve(size_ + 1);
  graph.links.reserve(2 * set_.edges());
  for_each_board([&](StateId /*id*/, Cells cells) {
    for_each_next(cells, [&](Cells next) { graph.links.push_back(id_of(next)); });
    graph.end_state();
  });
  return graph;
}

}  // namespace stepbase
