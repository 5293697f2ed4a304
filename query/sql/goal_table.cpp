// stepbase_goal_distances: the rows of the view goal_distances, for goals of any size, through the
// checked reader.
//
//   SELECT board FROM stepbase_goal_distances WHERE name = '1234/5678/9AB0' AND steps = 53;

#include <array>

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
      tables_.insert(tables_.begin(), answers_.tables.reader_of(*entry));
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
      if ((found_ = next_in(*tables_.back()))) return true;
    }
    return false;
  }

  Value column(int column) override {
    if (column == goal_name_column) return tables_.back()->entry().name;
    if (column == goal_steps_column) return found_->steps;
    return spelling_ = tables_.back()->index().board_at(found_->slot);
  }

  std::int64_t row_id() override { return key_of(tables_.back()->entry().id, found_->slot); }

 private:
  std::optional<GoalReader::Found> next_in(GoalReader& table) const {
    const Condition& given = conditions_[goal_board_column];
    if (!given.is_given) {
      return table.find(found_ ? found_->slot + 1 : 0, conditions_[goal_steps_column].numbers);
    }
    if (found_) return std::nullopt;
    const std::optional<std::string> board = arrangement_of(table.entry().goal, given.text);
    const std::optional<int> steps = board ? table.steps(*board) : std::nullopt;
    if (!steps) return std::nullopt;
    return GoalReader::Found{*table.index().slot_of(*board), *steps};
  }

  SqlState& state_;
  Answers& answers_;
  Conditions conditions_;
  std::vector<std::shared_ptr<GoalReader>> tables_;  // those left, from the last
  std::optional<GoalReader::Found> found_;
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
