#pragma once

#include <vector>

#include "schema/tables/goals/goal_reader.hpp"

namespace stepbase {

// The boards beside a goal at which walks down its table end, rising.
struct WalkEnds {
  std::vector<Slot> straight;  // every move went down
  std::vector<Slot> bent;      // one kept its level, which two-coloured cells never allow
};

// From a board that is `steps` from the goal. It reads only the boards on such walks.
WalkEnds walks_down(GoalReader& table, Slot start, int steps);

}  // namespace stepbase
