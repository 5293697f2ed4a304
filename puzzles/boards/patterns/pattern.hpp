// A pattern is some of a goal's pieces. For each way that they can stand, its table has the fewest
// moves *of those pieces* that bring them home, while the others move for free. No move is counted
// by two patterns, so their steps add up to a lower bound (Korf and Felner, 2002).
//
// An entry also knows the region that holds the empty cell, so a move changes its steps by at most
// one (Clausecker and Reinefeld, 2019). The table therefore holds only a *code* that tells the
// neighbours apart: the steps modulo 3, in two bits. If the cells have two colours, each move
// changes the steps by exactly one, and their second-lowest bit is enough: the neighbours of 5 are
// 4 (100) and 6 (110). A search follows the steps from move to move.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "puzzles/boards/model/goal.hpp"
#include "puzzles/boards/patterns/pattern_columns.hpp"
#include "puzzles/boards/patterns/pattern_rows.hpp"

namespace stepbase {

// What the patterns of one goal share.
struct PatternGoal {
  // Throws unless `fits`.
  explicit PatternGoal(const Goal& its_goal);
  // Whether the board has pieces, one empty cell, and few enough cells.
  static bool fits(const Board& board);

  // Whether a pattern of these pieces has one bit for a code. It needs two if it has only some of
  // a kind, since any of that kind's homes will then do, whatever their colours.
  [[nodiscard]] bool has_short_codes(std::string_view pieces) const;
  [[nodiscard]] std::uint64_t words_in_a_row(std::string_view pieces) const;

  Goal goal;
  CellGraph cells;
  std::string homes;    // by cell: the goal's symbol
  int most_passed = 0;  // cells between the two ends of a link
};

// Immutable once built; safe to share between threads.
class Pattern {
 public:
  struct Entry {
    CellSet taken;
    std::uint32_t row;
    PatternColumn column;
  };
  // The places in the order of the pieces that one of them leaves and enters.
  struct Shift {
    int from;
    int to;
  };

  // The pieces are sorted, and the rows are for that many.
  Pattern(const PatternGoal& goal, std::string pieces, std::shared_ptr<const PatternRows> rows);

  [[nodiscard]] const std::string& pieces() const { return pieces_; }
  [[nodiscard]] const PatternRows& rows() const { return *rows_; }
  [[nodiscard]] const PatternColumns& columns() const { return columns_; }
  [[nodiscard]] const std::vector<Entry>& goals() const { return goals_; }  // by rising row

  // The table is rows of 64-bit words, whose lowest bits come first. An entry that cannot reach
  // a goal has the code 0.
  [[nodiscard]] int code_bits() const { return code_bits_; }
  [[nodiscard]] std::uint64_t row_words() const { return row_words_; }
  [[nodiscard]] std::uint64_t words() const { return row_words_ * rows_->size(); }
  [[nodiscard]] std::uint64_t entries() const {
    return std::uint64_t{columns_.size()} * rows_->size();
  }
  [[nodiscard]] std::uint64_t bit_of(Entry entry) const {
    return 64 * row_words_ * entry.row + std::uint64_t{entry.column} * code_bits_;
  }

  [[nodiscard]] unsigned code_of(int steps) const {
    return code_bits_ == 1 ? steps >> 1 & 1 : steps % 3;
  }
  // Those of an entry with that code, which is one move from an entry with these.
  [[nodiscard]] int steps_beside(int steps, unsigned code) const {
    if (code_bits_ == 1) {
      return steps - 1 + 2 * static_cast<int>((code ^ steps >> 1 ^ steps ^ 1) & 1);
    }
    return steps - 1 + static_cast<int>((code + 4 - steps % 3) % 3);
  }
  // Some number that has that code, and is as odd as the entry's steps if the codes need it to be.
  [[nodiscard]] int steps_like(Entry entry, unsigned code) const;

  static Shift shift_of(CellSet taken, int from, int to) {
    return {size_of(taken & (only(from) - 1)), size_of((taken ^ only(from)) & (only(to) - 1))};
  }
  // Once the piece on one cell has gone to another.
  [[nodiscard]] Entry after(CellSet taken, PatternColumn column, int from, int to) const {
    const Shift shift = shift_of(taken, from, to);
    taken ^= only(from) | only(to);
    return {taken, rows_->row_of(taken, from), columns_.shifted(shift.from, shift.to)[column]};
  }

 private:
  void find_goals(const PatternGoal& goal);

  std::string pieces_;
  std::shared_ptr<const PatternRows> rows_;
  PatternColumns columns_;
  int code_bits_;
  std::uint64_t row_words_;
  CellSet dark_ = 0;
  std::vector<Entry> goals_;
};

}  // namespace stepbase
