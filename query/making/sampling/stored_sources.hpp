#pragma once

#include "puzzles/sampling/sources.hpp"
#include "schema/tables/goals/goal_reader.hpp"

namespace stepbase {

// The table serves the goal. Reads the whole table once.
std::unique_ptr<Sources> stored_sources(GoalReader& table, const Board& goal);

}  // namespace stepbase
