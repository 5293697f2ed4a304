#pragma once

#include <string_view>

#include "puzzles/boards/index/goal_index.hpp"
#include "schema/row_sink.hpp"
#include "schema/tables/goals/goal_entry.hpp"

namespace stepbase {

// Its rows in `goals` and `goal_histogram`.
void put_goal_summary(RowSink& sink, std::int64_t id, const std::string& name, const Goal& goal,
                      const Distribution& boards);

// What the views show of a goal: all of its rows but the chunks. `steps` has a byte for each slot.
// The entry must have its id and its pairs.
void put_goal(RowSink& sink, const GoalEntry& entry, const GoalIndex& index,
              std::string_view steps);

}  // namespace stepbase
