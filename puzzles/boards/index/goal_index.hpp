#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/boards/index/fillings.hpp"
#include "puzzles/boards/model/board_parity.hpp"
#include "puzzles/boards/model/goal.hpp"

namespace stepbase {

// A board's place in a goal table, which holds one byte for it.
using Slot = std::uint32_t;

inline constexpr std::uint8_t no_way = 255;

// Numbers the arrangements of a goal's pieces 0, 1, 2, ...
//
// The commonest symbol is the background, and the others, which may include the holes, are marks.
// The cells are cut into two halves. The boards with one bag of marks in the first half are a
// block: a matrix with a row for each filling of the first half, and a column for each of the
// second.
//
// Where parity rules out half of the arrangements, the two highest kinds are taken as alike. Of
// the two boards that then share a slot, only one has the goal's parity.
// Immutable once built; safe to share between threads.
class GoalIndex {
 public:
  // Throws unless the goal fits a table.
  explicit GoalIndex(const Goal& goal);

  [[nodiscard]] const Goal& goal() const { return goal_; }
  [[nodiscard]] const CellGraph& cells() const { return cells_; }
  [[nodiscard]] Slot size() const { return starts_.back(); }

  // The board has the goal's walls and pieces. None if parity rules it out. Both are O(cells).
  [[nodiscard]] std::optional<Slot> slot_of(std::string_view board) const;
  [[nodiscard]] std::string board_at(Slot slot) const;

  // A board's slot is the sum of two numbers, each of which depends on only one half.
  struct Matrix {
    Slot first;
    Slot rows;
    Slot columns;
  };
  [[nodiscard]] std::vector<Matrix> matrices() const;  // the blocks, in order
  [[nodiscard]] std::span<const int> offsets_of_first_half() const {
    return std::span(offsets_).first(halves_[0].cells);
  }
  [[nodiscard]] int kind_of(char symbol) const {
    return kind_of_[symbol];
  }  // equal if they are taken as alike

  // What the searches work on. Cells are numbered along the board's longer side, so that few links
  // cross the cut.
  [[nodiscard]] const Graph& links() const { return links_; }
  [[nodiscard]] const Fillings& fillings() const { return fillings_; }
  [[nodiscard]] const std::array<Stretch, 2>& halves() const { return halves_; }
  [[nodiscard]] Slot start_of(Bag first_half) const { return starts_[first_half]; }
  [[nodiscard]] int background() const { return fillings_.kinds(); }  // as if it were a kind
  [[nodiscard]] int hole() const { return kind_of_[Board::empty]; }   // -1 if there is none
  [[nodiscard]] Marks marks_at(Slot slot) const;
  [[nodiscard]] Slot slot_of(const Marks& marks) const;

  [[nodiscard]] int kind_at(const Marks& marks, StateId cell) const {
    const auto mark = std::ranges::find(marks, cell, &Mark::cell);
    return mark == marks.end() ? background() : mark->kind;
  }

  // Calls visit(marks) after each move that stays within the stretch, which holds all the marks.
  template <typename Visit>
  void for_each_next(const Marks& marks, Stretch within, Visit visit) const {
    for (std::size_t at = 0; at < marks.size(); ++at) {
      // Each move has one hole, so if the holes are marks, only they need moving.
      if (marks[at].kind != hole() && hole() != background()) continue;
      for (const StateId next : links_.neighbours(marks[at].cell)) {
        if (!within.contains(next) ||
            (kind_at(marks, next) == hole()) == (marks[at].kind == hole())) {
          continue;
        }
        visit(exchanged(marks, at, next));
      }
    }
  }

 private:
  // With what stands on that mark's cell and on another exchanged.
  static Marks exchanged(Marks marks, std::size_t at, StateId cell);

  Goal goal_;
  CellGraph cells_;
  std::optional<BoardParity> parity_;
  bool is_goal_odd_;
  std::string symbols_;                     // by kind, and then the background's one or two
  std::array<std::int8_t, 128> kind_of_{};  // by symbol
  std::vector<int> offsets_;                // by cell
  Graph links_;
  std::array<Stretch, 2> halves_;
  Fillings fillings_;
  std::vector<Slot> starts_{0};  // by the first half's bag, and one past the last
};

}  // namespace stepbase
