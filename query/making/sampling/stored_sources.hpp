#pragma once

#include "puzzles/sampling/sources.hpp"
#include "schema/tables/goals/goal_reader.hpp"

namespace stepbase {

// The goal is the table's under some names for its kinds. Reads the whole table once.
std::unique_ptr<Sources> stored_sources(GoalReader& table, const Board& goal);

}  // namespace stepbase
