// Hints, counts and lists of solutions, for any Puzzle.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "puzzles/paths/puzzle.hpp"
#include "stepbase/stepbase.hpp"

namespace stepbase {

// What one answer may hold or walk through.
inline constexpr std::uint64_t max_held_states = 1'000'000;
inline constexpr std::uint64_t max_held_bytes = 1'000'000'000;

inline std::uint64_t room_for(const State& example, std::uint64_t states = max_held_states) {
  return std::min(states, max_held_bytes / example.size());
}

// Throws if that many states of this size are past the limits above. `task` begins the message.
void require_room(std::uint64_t states, const State& example, std::string_view task);

// Nearest first, then by strangeness and by spelling; those with no way to the target last.
std::vector<Hint> hints_for(Puzzle& puzzle, const State& source, const State& target);

// How many shortest solutions there are, in decimal.
std::string count_solutions(Puzzle& puzzle, const State& source, const State& target);

// Up to `most` different shortest solutions. O(most * steps): no branch is a dead end.
std::vector<std::vector<State>> list_solutions(Puzzle& puzzle, const State& source,
                                               const State& target, std::uint64_t most);

}  // namespace stepbase
