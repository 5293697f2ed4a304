// The steps of a proposed solution, for blocks and cars.
#pragma once

#include <optional>
#include <string>

#include "input/queries/solution_file.hpp"

namespace stepbase {

// The move that a step names, legal or not. None if it names no piece's move.
std::optional<Move> rigid_move_of(const Board& board, const SolutionStep& step);

std::string what_a_step_is(RigidRule rule);
std::string why_no_rigid_step(const Board& board, const SolutionStep& step, RigidRule rule);

}  // namespace stepbase
