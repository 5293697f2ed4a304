// stepbase_goal_distances: the rows of the view goal_distances, for goals of any size, through the
// checked reader.
//
//   SELECT board FROM stepbase_goal_distances WHERE name = '1234/5678/9AB0' AND steps = 53;

#include <array>

#include "puzzles/boards/model/board_notation.hpp"
#include "query/sql/virtual_table.hpp"

namespace stepbase {
namespace {

enum GoalColumn { goal_name_column, goal_board_column, goal_steps_column };
constexpr std::array<Column, 3> goal_columns{{{"name TEXT", Column::Use::key},
                                              {"board TEXT", Column::Use::board},
                                              {"steps INTEGER", Column::Use::bounds}}};

// None unless the text is a board with the goal's walls and pieces.
std::optional<std::string> arrangement_of(const Goal& goal, std::string_view text) try {
  Board board = Board::parse(text);
  require_one_set(board, goal.board);
  return std::move(board).spelling();
} catch (const Error&) {
  return std::nullopt;
}

// The boards of one table, of either type.
struct GoalRows {
  struct Row {
    std::uint64_t number;
    int steps;
  };

  std::string name;
  std::int64_t id;
  std::function<std::optional<Row>(std::uint64_t first, Range steps)> next;
  std::function<std::optional<Row>(std::string_view board)> find;
  std::function<std::string(std::uint64_t number)> board_at;
};

GoalRows rows_of(const std::shared_ptr<GoalReader>& table) {
  return {table->entry().name, table->entry().id,
          [=](std::uint64_t first, Range steps) -> std::optional<GoalRows::Row> {
            const std::optional<GoalReader::Found> found = table->find(first, steps);
            return found ? std::optional(GoalRows::Row{found->slot, found->steps}) : std::nullopt;
          },
          [=](std::string_view text) -> std::optional<GoalRows::Row> {
            const std::optional<std::string> board = arrangement_of(table->entry().goal, text);
            const std::optional<int> steps = board ? table->steps(*board) : std::nullopt;
            return steps ? std::optional(GoalRows::Row{*table->index().slot_of(*board), *steps})
                         : std::nullopt;
          },
          [=](std::uint64_t number) { return table->index().board_at(number); }};
}

GoalRows rows_of(const LayoutEntry& entry, Database& database) {
  const auto table = std::make_shared<const LayoutTable>(entry.table_in(database, entry.space()));
  const auto row_at = [=](std::optional<std::uint64_t> record) {
    return record ? std::optional(GoalRows::Row{*record, table->steps_at(*record)}) : std::nullopt;
  };
  return {entry.name, entry.id,
          [=](std::uint64_t first, Range steps) { return row_at(table->next_with(steps, first)); },
          [=](std::string_view text) {  // which must have the row's own letters, as in the view
            const std::optional<Board> board = board_in(text, table->space().goal().rule);
            const std::optional<std::uint64_t> record = board ? table->find(*board) : std::nullopt;
            return row_at(record && table->board_at(*record).spelling() == text ? record
                                                                                : std::nullopt);
          },
          [=](std::uint64_t number) { return table->board_at(number).spelling(); }};
}

class GoalScan final : public Scan {
 public:
  explicit GoalScan(SqlState& state) : state_(state), answers_(state.answers()) {
    answers_.tables.refresh();
  }

  void start(const Conditions& conditions) override {
    conditions_ = conditions;
    const Condition& name = conditions[goal_name_column];
    tables_.clear();
    found_.reset();
    std::uint64_t boards = 0;
    for (const GoalEntry* entry : answers_.tables.manifest().all<GoalEntry>()) {
      if (name.is_given && name.text != entry->name) continue;
      tables_.insert(tables_.begin(), rows_of(answers_.tables.reader_of(*entry)));
      boards += entry->pairs.steps.total();
    }
    for (const LayoutEntry* entry : answers_.tables.manifest().all<LayoutEntry>()) {
      if (name.is_given && name.text != entry->name) continue;
      tables_.insert(tables_.begin(), rows_of(*entry, answers_.tables.store()->database));
      boards += entry->pairs.steps.total();
    }
    if (conditions[goal_board_column].is_given || boards <= max_goal_rows ||
        std::exchange(has_announced_, true)) {
      return;
    }
    state_.note(formatted("goal_distances: reading {}; a condition on board reads one",
                          counted(boards, "board")));
  }

  bool next() override {
    for (; !tables_.empty(); tables_.pop_back()) {
      if ((found_ = next_in(tables_.back()))) return true;
    }
    return false;
  }

  Value column(int column) override {
    if (column == goal_name_column) return tables_.back().name;
    if (column == goal_steps_column) return found_->steps;
    return spelling_ = tables_.back().board_at(found_->number);
  }

  std::int64_t row_id() override { return key_of(tables_.back().id, found_->number); }

 private:
  [[nodiscard]] std::optional<GoalRows::Row> next_in(const GoalRows& table) const {
    const Condition& given = conditions_[goal_board_column];
    if (!given.is_given) {
      return table.next(found_ ? found_->number + 1 : 0, conditions_[goal_steps_column].numbers);
    }
    return found_ ? std::nullopt : table.find(given.text);
  }

  SqlState& state_;
  Answers& answers_;
  Conditions conditions_;
  std::vector<GoalRows> tables_;  // those left, from the last
  std::optional<GoalRows::Row> found_;
  std::string spelling_;
  bool has_announced_ = false;
};

class GoalTable final : public VirtualTable {
 public:
  [[nodiscard]] std::span<const Column> columns() const override { return goal_columns; }

  [[nodiscard]] Estimate estimate(const Conditions& conditions) const override {
    constexpr std::int64_t usual_boards = 10'000'000;
    const std::int64_t goals = conditions[goal_name_column].is_given ? 1 : 2;
    const std::int64_t read = goals * (conditions[goal_board_column].is_given ? 1 : usual_boards);
    const std::int64_t rows = conditions[goal_steps_column].is_given ? 1 + read / 20 : read;
    return {static_cast<double>(read + rows), rows};
  }

  std::unique_ptr<Scan> open(SqlState& state) override { return std::make_unique<GoalScan>(state); }
};

}  // namespace

std::unique_ptr<VirtualTable> goal_distances_table() { return std::make_unique<GoalTable>(); }

}  // namespace stepbase
