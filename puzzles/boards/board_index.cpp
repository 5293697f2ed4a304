#include "puzzles/boards/board_index.hpp"

#include <algorithm>

namespace stepbase {

BoardIndex::BoardIndex(const BoardSet& set)
    : set_(set),
      cells_(set.shape(), set.rule()),
      size_(set.boards()),
      bit_at_(set.shape().spelling().size()) {
  const int count = set.shape().free_cells();
  for (int cell = 0; cell < count; ++cell) {
    const Place place = places()[cell];
    const Cells bit = Cells{1} << (count - 1 - cell);
    bit_at_[set.shape().offset(place)] = bit;
    if (flips_colour(set.rule()) && (place.row + place.column) % 2 == 1) dark_ |= bit;
    for (const StateId other : cells_.graph.neighbours(cell)) {
      const int shift = cell - static_cast<int>(other);
      if (shift < 0) continue;
      auto leap = std::ranges::find(leaps_, shift, &Leap::shift);
      if (leap == leaps_.end()) leap = leaps_.insert(leap, {shift, 0});
      leap->lower |= bit;
    }
  }

  // The tables of byte b are for 0 to 8b pieces below it, and begin after 4b(b-1) + b others.
  const auto table_at = [](int byte, int below) { return (byte * (4 * byte - 3) + below) * 256U; };
  const int bytes = (count + 7) / 8;
  parts_.resize(table_at(bytes, 0));
  for (int byte = 0; byte < bytes; ++byte) {
    for (int below = 0; below <= std::min(8 * byte, set.pieces()); ++below) {
      Part* table = &parts_[table_at(byte, below)];
      table[0] = {0, table_at(byte + 1, below)};
      for (int bit = 0; bit < 8; ++bit) {
        for (int lower = 0; lower < 1 << bit; ++lower) {
          const Part rest = table[lower];
          const int rank =
              below + 1 + static_cast<int>(rest.next_table - table[0].next_table) / 256;
          table[lower | 1 << bit] = {static_cast<StateId>(rest.id + binomial(8 * byte + bit, rank)),
                                     rest.next_table + 256};
        }
      }
    }
  }
}

Cells BoardIndex::cells_of(const Board& board) const {
  Cells cells = 0;
  for (std::size_t at = 0; at < bit_at_.size(); ++at) {
    cells |= bit_at_[at] * static_cast<Cells>(board.spelling()[at] == Board::piece);
  }
  return cells;
}

std::string BoardIndex::spell(Cells cells) const {
  std::string spelling = set_.shape().spelling();
  for (std::size_t at = 0; at < bit_at_.size(); ++at) {
    spelling[at] += static_cast<char>((cells & bit_at_[at]) != 0);  // from '0' to '1'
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
