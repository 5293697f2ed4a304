#pragma once

#include <functional>

#include "puzzles/boards/patterns/pattern.hpp"
#include "puzzles/paths/distribution.hpp"

namespace stepbase {

// Is told how many entries each level has. It may throw.
using TakeLevel = std::function<void(std::uint64_t entries)>;

// Writes a pattern's codes into its words, which are all 0, and returns its entries by their steps.
Distribution fill_pattern(const Pattern& pattern, std::uint64_t* codes, int threads,
                          const TakeLevel& take_level);

// The memory that this takes beside the codes.
double filling_bytes(const Pattern& pattern);

}  // namespace stepbase
