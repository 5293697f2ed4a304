#include "generator/goals/goal_neighbours.hpp"

#include <algorithm>
#include <map>

namespace stepbase {

class GoalNeighbours::PatchWalk {
 public:
  PatchWalk(const GoalNeighbours& table, const Patch& patch)
      : table_(table),
        index_(table.index_),
        patch_(patch),
        least_(std::size_t{patch.rows} * patch.columns, no_way) {
    for (Slot row = 0; row < patch.rows; ++row) rows_.push_back(board_at(row, 0));
    for (Slot column = 0; column < patch.columns; ++column) columns_.push_back(board_at(0, column));
  }

  std::optional<std::vector<std::uint8_t>> run() {
    follow_first_half();
    follow_second_half();
    for (const auto& [first, second] : table_.crossings_) follow_crossing(first, second);
    return is_consistent_ ? std::optional(std::move(least_)) : std::nullopt;
  }

 private:
  // A row or a column that has some move, and what it adds to the slot after that move.
  struct Share {
    Slot line;
    Slot slots;
  };
  using Shares = std::vector<Share>;

  std::string board_at(Slot row, Slot column) {
    std::string board = index_.board_at(patch_.at(row, column));
    is_consistent_ &= index_.slot_of(board) == patch_.at(row, column);
    return board;
  }

  Slot slot_after(std::string board, int one, int other) {
    std::swap(board[one], board[other]);
    const std::optional<Slot> slot = index_.slot_of(board);
    is_consistent_ &= slot.has_value();  // no move changes the parity
    return slot.value_or(0);
  }

  // For each move that stays in that half, its board's number and the slot after it.
  Shares moves_within(const std::vector<std::string>& boards, bool first_half) {
    Shares moves;
    for (Slot line = 0; line < boards.size(); ++line) {
      index_.cells().for_each_move(boards[line], table_.offsets_, [&](int from, int to) {
        if (table_.is_in_first_half_[from] != first_half ||
            table_.is_in_first_half_[to] != first_half) {
          return;
        }
        moves.push_back({line, slot_after(boards[line], from, to)});
      });
    }
    return moves;
  }

  void follow_first_half() {
    Shares columns;
    for (Slot column = 0; column < patch_.columns; ++column) columns.push_back({column, column});
    follow(moves_within(rows_, true), columns);
  }

  void follow_second_half() {
    Shares rows;
    for (Slot row = 0; row < patch_.rows; ++row) rows.push_back({row, row * patch_.stride});
    follow(rows, moves_within(columns_, false));
  }

  // The rows or columns, by what stands on that cell.
  [[nodiscard]] std::map<int, Shares> by_kind(const std::vector<std::string>& boards,
                                              int offset) const {
    std::map<int, Shares> groups;
    for (Slot line = 0; line < boards.size(); ++line) {
      groups[index_.kind_of(boards[line][offset])].push_back({line, 0});
    }
    return groups;
  }

  void follow_crossing(int first, int second) {
    const auto after = [&](Slot row, Slot column) {
      return slot_after(index_.board_at(patch_.at(row, column)), first, second);
    };
    std::map<int, Shares> column_groups = by_kind(columns_, second);
    for (auto& [one, rows] : by_kind(rows_, first)) {
      for (auto& [other, columns] : column_groups) {
        if ((one == index_.hole()) == (other == index_.hole())) continue;
        for (Share& row : rows) row.slots = after(row.line, columns[0].line);
        for (Share& column : columns) {
          column.slots = after(rows[0].line, column.line) - rows[0].slots;
        }
        follow(rows, columns);
      }
    }
  }

  void follow(const Shares& rows, const Shares& columns) {
    if (!is_consistent_) return;
    const char* const steps = table_.steps_.data();
    for (const Share row : rows) {
      std::uint8_t* const least = &least_[std::size_t{row.line} * patch_.columns];
      for (const Share column : columns) {
        const Slot next = row.slots + column.slots;  // which may wrap round
        least[column.line] = std::min<std::uint8_t>(least[column.line], steps[next]);
      }
    }
  }

  const GoalNeighbours& table_;
  const GoalIndex& index_;
  Patch patch_;
  std::vector<std::uint8_t> least_;
  std::vector<std::string> rows_;     // the boards of the first column
  std::vector<std::string> columns_;  // and of the first row
  bool is_consistent_ = true;
};

GoalNeighbours::GoalNeighbours(const GoalIndex& index, std::string_view steps)
    : index_(index),
      steps_(steps),
      offsets_(index.cells().offsets_in(index.goal().board)),
      is_in_first_half_(index.goal().board.spelling().size()) {
  for (const int offset : index.offsets_of_first_half()) is_in_first_half_[offset] = true;
  for (StateId cell = 0; cell < offsets_.size(); ++cell) {
    for (const StateId next : index.cells().graph.neighbours(cell)) {
      if (is_in_first_half_[offsets_[cell]] && !is_in_first_half_[offsets_[next]]) {
        crossings_.emplace_back(offsets_[cell], offsets_[next]);
      }
    }
  }
}

std::vector<GoalNeighbours::Patch> GoalNeighbours::patches() const {
  constexpr Slot side = 1024;
  std::vector<Patch> all;
  for (const GoalIndex::Matrix& matrix : index_.matrices()) {
    for (Slot row = 0; row < matrix.rows; row += side) {
      for (Slot column = 0; column < matrix.columns; column += side) {
        all.push_back({matrix.first + row * matrix.columns + column, matrix.columns,
                       std::min(side, matrix.rows - row), std::min(side, matrix.columns - column)});
      }
    }
  }
  return all;
}

std::optional<std::vector<std::uint8_t>> GoalNeighbours::least_in(const Patch& patch) const {
  return PatchWalk(*this, patch).run();
}

}  // namespace stepbase
