#include "query/study/table_types.hpp"

namespace stepbase {
namespace {

class GoalSummary final : public TableSummary {
 public:
  GoalSummary(Answers& answers, const GoalEntry& entry)
      : answers_(answers), entry_(entry), goal_(entry.goal) {}

  [[nodiscard]] TableInfo info() const override {
    const Distribution& boards = entry_.pairs.steps;
    return {entry_.method,
            formatted("goal {}, {} moves; {}", goal_.board.spelling(), goal_.rule.name(),
                      counted(boards.total(), "board")),
            {{"goal", goal_.board.spelling()},
             {"moves", goal_.rule.name()},
             {"boards", static_cast<std::uint64_t>(boards.total())},
             {"farthest", boards.diameter()},
             {"has_rows", entry_.has_rows()}}};
  }

  [[nodiscard]] std::string puzzle() const override {
    return "The fewest steps that take the pieces to one goal, the last board below. " +
           move_sentence(goal_.rule);
  }

  TableStats stats() override {
    // A board in a maze may reach few of more arrangements than can be counted.
    const Count reached = entry_.pairs.steps.total();
    const Count all =
        goal_.arrangements() > 1e14 ? reached : static_cast<std::uint64_t>(goal_.arrangements());
    const std::string share =
        goal_.arrangements() > 1e14
            ? counted(all, "board")
            : formatted("{} of {}", with_commas(reached), counted(all, "board"));
    TableStats stats = stats_of_pairs(formatted("{} moves to the goal {}: {} can reach it",
                                                goal_.rule.name(), goal_.board.spelling(), share),
                                      entry_.pairs, all);
    stats.measure = Measure::boards_by_steps;
    return stats;
  }

  std::string html_figures() override {
    const PairAnswer hardest =
        answers_.boards.answer(Board::parse(entry_.pairs.hardest_source), goal_, {.path = true});
    return html_figure("A farthest board, move by move",
                       html_boards(hardest.board_path.value(), goal_), true);
  }

 private:
  Answers& answers_;
  const GoalEntry& entry_;
  const Goal& goal_;
};

}  // namespace

std::unique_ptr<TableSummary> make_summary(Answers& answers, const GoalEntry& entry) {
  return std::make_unique<GoalSummary>(answers, entry);
}

}  // namespace stepbase
