#include "puzzles/boards/index/goal_index.hpp"

#include <numeric>

#include "base/error.hpp"

namespace stepbase {
namespace {

const Goal& fitting(const Goal& goal) {
  if (!goal.is_simple()) throw bad_input("this goal is no single board of one-cell pieces");
  if (!goal.fits_a_table()) {
    throw bad_input("goal {}: {}", excerpt(goal.board.spelling()), goal.why_no_table());
  }
  return goal;
}

std::vector<StateId> all_cells(const CellGraph& cells) {
  std::vector<StateId> all(cells.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

// It takes two pieces to be out of order.
std::optional<BoardParity> parity_of(const Board& goal, const CellGraph& cells) {
  return goal.pieces() < 2 ? std::nullopt : BoardParity::in(all_cells(cells), goal, cells);
}

// Rising, but with the background last: the first of the commonest, unless two are merged.
std::string symbols_of(const Board& goal, bool merges) {
  std::string symbols(Board::symbols);
  std::erase_if(symbols, [&](char symbol) { return goal.count(symbol) == 0; });
  if (symbols.empty()) return {Board::empty};
  if (merges) return symbols;
  const auto commonest =
      std::ranges::max_element(symbols, {}, [&](char symbol) { return goal.count(symbol); });
  std::rotate(commonest, commonest + 1, symbols.end());
  return symbols;
}

std::vector<int> counts_of(const Board& goal, std::string_view symbols) {
  std::vector<int> counts;
  for (const char symbol : symbols) counts.push_back(goal.count(symbol));
  return counts;
}

}  // namespace

GoalIndex::GoalIndex(const Goal& goal)
    : goal_(fitting(goal)),
      cells_(goal.cells()),
      parity_(parity_of(goal.board, cells_)),
      is_goal_odd_(parity_ && parity_->is_odd(goal.board.spelling())),
      symbols_(symbols_of(goal.board, parity_.has_value())),
      halves_{{{0, cells_.size() / 2}, {cells_.size() / 2, cells_.size() - cells_.size() / 2}}},
      fillings_(counts_of(goal.board, symbols_.substr(0, symbols_.size() - (parity_ ? 2 : 1))),
                halves_[1].cells) {
  kind_of_.fill(-1);
  for (int at = 0; at < std::ssize(symbols_); ++at) {
    kind_of_[symbols_[at]] = static_cast<std::int8_t>(std::min(at, background()));
  }

  std::vector<StateId> order = all_cells(cells_);
  if (goal.board.width() > goal.board.height()) {
    std::ranges::stable_sort(order, {}, [&](StateId cell) { return cells_.places[cell].column; });
  }
  std::vector<StateId> number_of(order.size());
  for (StateId number = 0; number < order.size(); ++number) number_of[order[number]] = number;
  for (const StateId cell : order) {
    offsets_.push_back(goal.board.offset(cells_.places[cell]));
    for (const StateId next : cells_.graph.neighbours(cell)) {
      links_.links.push_back(number_of[next]);
    }
    links_.end_state();
  }

  for (Bag bag = 0, full = fillings_.full_bag(); bag <= full; ++bag) {
    starts_.push_back(starts_.back() +
                      fillings_.ways(bag, halves_[0]) * fillings_.ways(full - bag, halves_[1]));
  }
}

std::vector<GoalIndex::Matrix> GoalIndex::matrices() const {
  std::vector<Matrix> all;
  for (Bag bag = 0, full = fillings_.full_bag(); bag <= full; ++bag) {
    if (starts_[bag] == starts_[bag + 1]) continue;
    all.push_back(
        {starts_[bag], fillings_.ways(bag, halves_[0]), fillings_.ways(full - bag, halves_[1])});
  }
  return all;
}

Slot GoalIndex::slot_of(const Marks& marks) const {
  const std::span all(marks.data(), marks.size());
  const auto cut =
      std::ranges::count_if(all, [&](Mark mark) { return mark.cell < halves_[1].first; });
  const Fillings::Numbered row = fillings_.number_of(all.first(cut), halves_[0]);
  const Fillings::Numbered column = fillings_.number_of(all.subspan(cut), halves_[1]);
  return starts_[row.bag] + row.number * fillings_.ways(column.bag, halves_[1]) + column.number;
}

Marks GoalIndex::marks_at(Slot slot) const {
  const Bag bag = std::ranges::upper_bound(starts_, slot) - starts_.begin() - 1;
  const Bag rest = fillings_.full_bag() - bag;
  const std::uint32_t columns = fillings_.ways(rest, halves_[1]);
  Marks marks;
  fillings_.fill({bag, (slot - starts_[bag]) / columns}, halves_[0], marks);
  fillings_.fill({rest, (slot - starts_[bag]) % columns}, halves_[1], marks);
  return marks;
}

std::optional<Slot> GoalIndex::slot_of(std::string_view board) const {
  if (parity_ && parity_->is_odd(board) != is_goal_odd_) return std::nullopt;
  Marks marks;
  for (std::size_t cell = 0; cell < offsets_.size(); ++cell) {
    const int kind = kind_of_[board[offsets_[cell]]];
    if (kind != background()) {
      marks.emplace_back(Mark{static_cast<std::uint16_t>(cell), static_cast<std::uint16_t>(kind)});
    }
  }
  return slot_of(marks);
}

std::string GoalIndex::board_at(Slot slot) const {
  std::string board = goal_.board.spelling();
  const char blank = symbols_[background()];
  for (const int offset : offsets_) board[offset] = blank;
  for (const Mark mark : marks_at(slot)) board[offsets_[mark.cell]] = symbols_[mark.kind];
  if (parity_) {
    const std::size_t first = board.find(blank);
    const std::size_t second = board.rfind(blank);
    board[second] = symbols_.back();
    if (parity_->is_odd(board) != is_goal_odd_) std::swap(board[first], board[second]);
  }
  return board;
}

Marks GoalIndex::exchanged(Marks marks, std::size_t at, StateId cell) {
  const auto other = std::ranges::find(marks, cell, &Mark::cell);
  if (other != marks.end()) {
    std::swap(marks[at].kind, other->kind);
    return marks;
  }
  marks[at].cell = cell;
  for (; at > 0 && marks[at - 1].cell > cell; --at) std::swap(marks[at - 1], marks[at]);
  for (; at + 1 < marks.size() && marks[at + 1].cell < cell; ++at) {
    std::swap(marks[at], marks[at + 1]);
  }
  return marks;
}

}  // namespace stepbase
