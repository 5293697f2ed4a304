#include "schema/tables/goals/goal_writer.hpp"

#include <algorithm>

namespace stepbase {
namespace {

// In the order of their key, which is several times as quick to insert.
void put_goal_boards(RowSink& sink, const GoalEntry& entry, const GoalIndex& index,
                     std::string_view steps) {
  const std::size_t length = entry.goal.board.spelling().size();
  std::string records;  // each a spelling, and a byte for its steps
  records.reserve(entry.pairs.steps.total() * (length + 1));
  for (Slot slot = 0; slot < steps.size(); ++slot) {
    if (static_cast<std::uint8_t>(steps[slot]) != no_way) {
      records.append(index.board_at(slot)) += steps[slot];
    }
  }
  std::vector<std::string_view> boards;
  boards.reserve(entry.pairs.steps.total());
  for (std::size_t at = 0; at < records.size(); at += length + 1) {
    boards.emplace_back(&records[at], length + 1);
  }
  std::ranges::sort(boards);
  std::vector<Value> run;
  for (std::size_t at = 0; at < boards.size(); ++at) {
    run.insert(run.end(), {entry.id, boards[at].substr(0, length),
                           static_cast<std::uint8_t>(boards[at].back())});
    if ((at + 1) % RowSink::rows_in_a_run != 0 && at + 1 < boards.size()) continue;
    sink.put_run("internal_goal_boards", run);
    run.clear();
  }
}

}  // namespace

void put_goal_summary(RowSink& sink, std::int64_t id, const std::string& name, const Goal& goal,
                      const Distribution& boards) {
  sink.put("internal_goals",
           {id, name, goal.board.spelling(), goal.rule.name(), as_value(boards.total()),
            boards.diameter(), boards.mean(), boards.total() <= max_goal_rows ? 1 : 0});
  for (const Distribution::Bar bar : boards.bars(boards.total())) {
    sink.put("internal_goal_histogram", {id, bar.steps, as_value(bar.pairs)});
  }
}

void put_goal(RowSink& sink, const GoalEntry& entry, const GoalIndex& index,
              std::string_view steps) {
  put_goal_summary(sink, entry.id, entry.name, entry.goal, entry.pairs.steps);
  if (entry.has_rows()) put_goal_boards(sink, entry, index, steps);
}

}  // namespace stepbase
