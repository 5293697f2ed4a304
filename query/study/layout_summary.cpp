#include "query/study/table_types.hpp"

namespace stepbase {
namespace {

class LayoutSummary final : public TableSummary {
 public:
  LayoutSummary(Answers& answers, const LayoutEntry& entry)
      : answers_(answers), entry_(entry), goal_(entry.goal) {}

  [[nodiscard]] TableInfo info() const override {
    const Distribution& boards = entry_.pairs.steps;
    return {"fast",
            formatted("goal {} from {}, moves {}; {}", goal_.board.spelling(),
                      entry_.board.spelling(), goal_.rule.name(), counted(boards.total(), "board")),
            {{"goal", goal_.board.spelling()},
             {"moves", goal_.rule.name()},
             {"boards", static_cast<std::uint64_t>(boards.total())},
             {"farthest", boards.diameter()},
             {"has_rows", entry_.has_rows()},
             {"board", entry_.board.spelling()}}};
  }

  [[nodiscard]] std::string puzzle() const override {
    return "The fewest steps to the target, from each board of one layout. A ? in the target "
           "matches any cell. " +
           move_sentence(goal_.rule);
  }

  TableStats stats() override {
    const Count boards = entry_.pairs.steps.total();
    TableStats stats = stats_of_pairs(
        formatted("the {} that it can reach, by their steps ({}) to {}", counted(boards, "board"),
                  goal_.rule.name(), goal_.board.spelling()),
        entry_.pairs, boards);
    stats.measure = Measure::boards_by_steps;
    return stats;
  }

  std::string html_figures() override {
    const Board board = read_board(entry_.pairs.hardest_source, goal_.rule);
    const PairAnswer hardest = answers_.boards.answer(board, goal_, {.path = true});
    return html_figure("A farthest board, move by move",
                       html_boards(hardest.board_path.value(), goal_), true);
  }

 private:
  Answers& answers_;
  const LayoutEntry& entry_;
  const Goal& goal_;
};

}  // namespace

std::unique_ptr<TableSummary> make_summary(Answers& answers, const LayoutEntry& entry) {
  return std::make_unique<LayoutSummary>(answers, entry);
}

}  // namespace stepbase
