// Any row can be answered as a single query is. Two kinds of row come by the million, and take
// shortcuts: an array's boards of a stored set are never spelled, and lookups in a goal table wait
// until they can be made in the table's order.
#include "query/api/bulk_steps.hpp"

#include <algorithm>
#include <map>

#include "base/stop.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/target.hpp"
#include "query/answers/goal_puzzle.hpp"
#include "query/api/board_array.hpp"

namespace stepbase {
namespace {

constexpr std::int32_t no_steps = -1;

std::size_t rows_in(const BoardList& list) {
  const auto* array = std::get_if<BoardArray>(&list);
  return array != nullptr ? boards_in(*array) : std::get<1>(list).size();
}

std::string text_at(const BoardList& list, std::size_t row, const Rule& rule) {
  const auto* array = std::get_if<BoardArray>(&list);
  if (array == nullptr) return std::get<1>(list)[row];
  std::string spelling = spelling_at(*array, row);
  if (!rule.rigid() && spelling.find_first_of(Board::more_letters) != std::string::npos) {
    throw bad_input("only blocks and cars have kinds above 32 (X, Y and Z); a wall is 255");
  }
  return spelling;
}

// Reads an array's boards as those of one set.
class SetCells {
 public:
  explicit SetCells(const BoardIndex& index) : pieces_(index.set().pieces()) {
    const Board& shape = index.set().shape();
    bits_.resize(static_cast<std::size_t>(shape.height()) * shape.width());
    for (StateId cell = 0; cell < index.cells().size(); ++cell) {
      const Place place = index.cells().places[cell];
      bits_[place.row * shape.width() + place.column] = index.bit_of(cell);
    }
  }

  // The board has the set's size. None unless it has its walls too, and as many pieces, all 1.
  [[nodiscard]] std::optional<Cells> of(std::span<const std::uint8_t> board) const {
    Cells cells = 0;
    bool fits = true;
    for (std::size_t at = 0; at < board.size(); ++at) {
      fits &= bits_[at] == 0 ? board[at] == BoardArray::wall : board[at] <= 1;
      cells |= bits_[at] * board[at];
    }
    return fits && std::popcount(cells) == pieces_ ? std::optional(cells) : std::nullopt;
  }

 private:
  int pieces_;
  std::vector<Cells> bits_;  // by place; 0 for a wall
};

class BulkSteps {
 public:
  BulkSteps(Answers& answers, const BoardList& sources, const BoardList* targets, const Rule& rule)
      : answers_(answers),
        sources_(sources),
        targets_(targets),
        rule_(rule),
        steps_(rows_in(sources)),
        has_one_target_(targets != nullptr && rows_in(*targets) == 1) {
    if (targets == nullptr || has_one_target_ || rows_in(*targets) == steps_.size()) return;
    throw bad_input("row {}: there are {} and {}", std::min(steps_.size(), rows_in(*targets)),
                    counted(steps_.size(), "source"), counted(rows_in(*targets), "target"));
  }

  // None if the file changed meanwhile, so that the tables that it was using are gone.
  std::optional<std::vector<std::int32_t>> run() {
    const std::uint64_t edition = answers_.tables.edition();
    for (std::size_t row = 0; row < steps_.size(); row = look_up_in_set(row + 1)) {
      stop_if_asked();
      for_row(row, [&] { answer(row); });
      if (answers_.tables.edition() != edition) return std::nullopt;
    }
    for (auto& [table, waiting] : waiting_) look_up_in_goal(*table, waiting);
    return std::move(steps_);
  }

 private:
  using Waiting = std::vector<std::pair<Slot, std::size_t>>;  // with their rows

  void answer(std::size_t row) {
    const Board source = read_board(text_at(sources_, row, rule_), rule_);
    if (targets_ == nullptr) {
      use_goal(read_goal(std::nullopt, source, rule_));
    } else if (!has_one_target_ || !goal_) {
      use_goal(read_goal(text_at(*targets_, has_one_target_ ? 0 : row, rule_), source, rule_));
    }
    if (!goal_puzzle_) {
      steps_[row] = answers_.boards.answer(source, *goal_, {}).steps.value_or(no_steps);
      return;
    }
    require_pair(source, *goal_);
    steps_[row] = no_steps;
    if (const std::optional<Slot> slot = goal_puzzle_->slot_of(source)) {
      waiting_[goal_table_].emplace_back(*slot, row);
    }
  }

  void use_goal(Goal goal) {
    if (goal == goal_) return;
    goal_ = std::move(goal);
    goal_puzzle_.reset();
    SetReader* const set = goal_->is_simple() ? answers_.boards.set_table_for(*goal_) : nullptr;
    if (std::exchange(set_, set) != set && set != nullptr) set_cells_.emplace(set->index());
    goal_table_ =
        goal_->is_simple() && set == nullptr ? answers_.boards.goal_table_for(*goal_) : nullptr;
    if (goal_table_ != nullptr) goal_puzzle_.emplace(*goal_table_, goal_->board);
  }

  // Answers the rows from this one on that are of the last row's set, and gives the first that is
  // not.
  std::size_t look_up_in_set(std::size_t row) {
    const auto* sources = std::get_if<BoardArray>(&sources_);
    const auto* targets = std::get_if<BoardArray>(targets_);
    if (set_ == nullptr || sources == nullptr || targets == nullptr) return row;
    constexpr std::size_t rows_in_a_run = 4096;  // after which a writer has its turn
    std::optional<Statement> lock;
    for (const std::size_t first = row; row < std::min(steps_.size(), first + rows_in_a_run);
         ++row) {
      const std::optional<Cells> source = set_cells_->of(cells_at(*sources, row));
      const std::optional<Cells> target =
          set_cells_->of(cells_at(*targets, has_one_target_ ? 0 : row));
      if (!source || !target) break;
      if (row == first + 16) lock.emplace(hold_read_lock(answers_.tables.store()->database));
      steps_[row] = set_->steps(*source, *target).value_or(no_steps);
    }
    return row;
  }

  void look_up_in_goal(GoalReader& table, Waiting& waiting) {
    std::ranges::sort(waiting);
    const Statement lock = hold_read_lock(answers_.tables.store()->database);
    for (const auto& [slot, row] : waiting) {
      if (const std::uint8_t steps = table.bytes_from(slot).front(); steps != no_way) {
        steps_[row] = steps;
      }
    }
  }

  Answers& answers_;
  const BoardList& sources_;
  const BoardList* targets_;  // or null
  const Rule& rule_;
  std::vector<std::int32_t> steps_;
  bool has_one_target_;

  // The last row's goal, and any table that serves it.
  std::optional<Goal> goal_;
  SetReader* set_ = nullptr;
  std::optional<SetCells> set_cells_;
  GoalReader* goal_table_ = nullptr;
  std::optional<GoalPuzzle> goal_puzzle_;
  std::map<GoalReader*, Waiting> waiting_;
};

}  // namespace

std::vector<std::int32_t> bulk_steps(Answers& answers, const BoardList& sources,
                                     const std::optional<BoardList>& targets, const Rule& rule) {
  while (true) {
    if (auto steps = BulkSteps(answers, sources, targets ? &*targets : nullptr, rule).run()) {
      return std::move(*steps);
    }
  }
}

}  // namespace stepbase
