#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "puzzles/boards/model/board_set.hpp"
#include "puzzles/paths/graph.hpp"

namespace stepbase {

// One bit for each free cell, set under a piece. The first cell is the highest bit in use, so
// boards compare as their spellings do.
using Cells = std::uint64_t;

inline constexpr std::uint64_t max_numbered_boards = 1 << 28;  // 5x6 with 15 pieces fits

// Numbers the boards of a set 0, 1, 2, ... in that order, so that a table can be a flat array.
// Pieces on bits a < b < c get C(a,1) + C(b,2) + C(c,3): bits {0, 2, 3} are 0 + 1 + 1 = 2.
// Immutable once built; safe to share between threads.
class BoardIndex {
 public:
  explicit BoardIndex(const BoardSet& set);  // throws past the limit above

  [[nodiscard]] const BoardSet& set() const { return set_; }
  [[nodiscard]] StateId size() const { return size_; }
  [[nodiscard]] const CellGraph& cells() const { return cells_; }
  [[nodiscard]] Cells bit_of(StateId cell) const { return Cells{1} << (cells_.size() - 1 - cell); }

  [[nodiscard]] Cells cells_of(const Board& board) const;
  [[nodiscard]] std::string spell(Cells cells) const;
  [[nodiscard]] Cells board_at(StateId id) const;  // O(cells)
  [[nodiscard]] Board board(StateId id) const { return set_.board(board_at(id)); }
  [[nodiscard]] StateId id_of(Cells cells) const {
    StateId id = 0;
    for (std::size_t table = 0; cells != 0; cells >>= 8) {
      const Part part = parts_[table + (cells & 0xFF)];
      id += part.id;
      table = part.next_table;
    }
    return id;
  }

  // 1 if an odd number of pieces stand on dark cells, else 0. If the cells have
  // two colours, steps are odd exactly between boards that differ in this.
  [[nodiscard]] int parity(Cells cells) const { return std::popcount(cells & dark_) % 2; }

  // Calls visit(id, cells) for every board, in order.
  template <typename Visit>
  void for_each_board(Visit&& visit) const {
    Cells cells = board_at(0);
    for (StateId id = 0;;) {
      visit(id, cells);
      if (++id == size_) return;
      // The lowest run of pieces sends one piece up and the rest to the bottom.
      const Cells carried = cells + (cells & -cells);
      cells = carried | (cells ^ carried) >> 2 >> std::countr_zero(cells);
    }
  }

  // Calls visit(cells) for every board one move away.
  template <typename Visit>
  void for_each_next(Cells cells, Visit&& visit) const {
    for (const Shift shift : shifts_) {
      for (Cells open = (cells ^ cells >> shift.bits) & shift.lower; open != 0; open &= open - 1) {
        const Cells lower = open & -open;
        visit(cells ^ lower ^ lower << shift.bits);
      }
    }
  }

  [[nodiscard]] Graph graph() const;

 private:
  // What one byte adds to an id, in a table for its position and the number of pieces below it.
  struct Part {
    StateId id;
    std::uint32_t next_table;
  };
  // The links between cells that are `bits` apart, by their lower bits.
  struct Shift {
    int bits;
    Cells lower;
  };

  void fill_parts();

  BoardSet set_;
  CellGraph cells_;
  StateId size_;
  Cells dark_ = 0;
  std::vector<Cells> bit_at_;  // by offset in a spelling
  std::vector<Part> parts_;
  std::vector<Shift> shifts_;
};

}  // namespace stepbase
