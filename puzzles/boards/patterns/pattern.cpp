#include "puzzles/boards/patterns/pattern.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stepbase {

bool PatternGoal::fits(const Board& board) {
  return board.pieces() > 0 && board.free_cells() == board.pieces() + 1 &&
         board.free_cells() <= max_pattern_cells;
}

PatternGoal::PatternGoal(const Goal& its_goal) : goal(its_goal), cells(goal.cells()) {
  if (!goal.is_simple()) {
    throw bad_input("patterns are for pieces of one cell; for {}, store a goal table",
                    goal.rule.name());
  }
  if (!fits(goal.board)) {
    throw bad_input("patterns need one empty cell and 1 to {} pieces, and this goal has {} and {}",
                    max_pattern_cells - 1, counted(goal.board.count(Board::empty), "empty cell"),
                    counted(goal.board.pieces(), "piece"));
  }
  for (StateId cell = 0; cell < cells.size(); ++cell) {
    homes += goal.board.at(cells.places[cell]);
    for (const StateId next : cells.graph.neighbours(cell)) {
      most_passed = std::max(most_passed, static_cast<int>(next - cell) - 1);
    }
  }
}

bool PatternGoal::has_short_codes(std::string_view pieces) const {
  return cells.is_dark && std::ranges::all_of(pieces, [&](char kind) {
           return std::ranges::count(pieces, kind) == std::ranges::count(homes, kind);
         });
}

std::uint64_t PatternGoal::words_in_a_row(std::string_view pieces) const {
  return static_cast<std::uint64_t>(
      std::ceil(orders_of(pieces) / (has_short_codes(pieces) ? 64 : 32)));
}

Pattern::Pattern(const PatternGoal& goal, std::string pieces,
                 std::shared_ptr<const PatternRows> rows)
    : pieces_(std::move(pieces)),
      rows_(std::move(rows)),
      columns_(pieces_, goal.most_passed),
      code_bits_(goal.has_short_codes(pieces_) ? 1 : 2),
      row_words_(goal.words_in_a_row(pieces_)) {
  for (int cell = 0; code_bits_ == 1 && cell < rows_->cells(); ++cell) {
    if ((*goal.cells.is_dark)[cell]) dark_ |= only(cell);
  }
  find_goals(goal);
}

// Every way to put each piece on a home of its kind.
void Pattern::find_goals(const PatternGoal& goal) {
  const auto place = [&](const auto& self, std::size_t piece, std::size_t first_cell,
                         CellSet taken) -> void {
    if (piece == pieces_.size()) {
      std::string order;
      for_each_cell(taken, [&](int cell) { order += goal.homes[cell]; });
      goals_.push_back(
          {taken, rows_->row_of(taken, goal.homes.find(Board::empty)), columns_.column_of(order)});
      return;
    }
    const char kind = pieces_[piece];
    const auto to_place = std::count(pieces_.begin() + piece, pieces_.end(), kind);
    for (std::size_t cell = first_cell;
         std::count(goal.homes.begin() + cell, goal.homes.end(), kind) >= to_place; ++cell) {
      if (goal.homes[cell] == kind) {
        self(self, piece + 1, to_place > 1 ? cell + 1 : 0, taken | only(cell));
      }
    }
  };
  place(place, 0, 0, 0);
  std::ranges::sort(goals_, {}, &Entry::row);
}

int Pattern::steps_like(Entry entry, unsigned code) const {
  if (code_bits_ == 2) return static_cast<int>(code);
  return static_cast<int>(2 * code) + size_of((entry.taken ^ goals_[0].taken) & dark_) % 2;
}

}  // namespace stepbase
