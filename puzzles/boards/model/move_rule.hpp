// The move rules of a rectangular board.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "stepbase/stepbase.hpp"

namespace stepbase {

std::string_view name_of(MoveRule rule);
std::optional<MoveRule> move_rule_named(std::string_view name);
MoveRule parse_move_rule(std::string_view name);  // throws if there is none

struct Leap {
  int down;
  int right;
};

// Where a piece may go from any cell, in reading order.
std::vector<Leap> leaps_of(MoveRule rule);

}  // namespace stepbase
