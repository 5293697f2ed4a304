// The fast method for multiples, which works from the answers' structure.
#pragma once

#include <optional>

#include "puzzles/multiples/multiple.hpp"

namespace stepbase {

// None if there is no such multiple. n and m must be in range. Safe to call from many threads.
std::optional<Multiple> smallest_multiple(int n, int m);

}  // namespace stepbase
