#pragma once

#include <string>
#include <vector>

#include "puzzles/boards/patterns/pattern.hpp"

namespace stepbase {

// The sorted pieces of each pattern. Together they are the goal's.
using Partition = std::vector<std::string>;

// The strongest patterns that it finds whose tables, with their numberings, fit that many bytes; or
// else one for each piece. They are as large as they can be, and each has its homes close together,
// since those pieces are most often in each other's way. The same on every run.
Partition choose_patterns(const PatternGoal& goal, double bytes, SharedRows& rows);

// Whether a pattern of these pieces is within the limits of its numberings.
bool can_be_pattern(const PatternGoal& goal, std::string_view pieces);

}  // namespace stepbase
