#pragma once

#include <optional>

#include "puzzles/multiples/multiple.hpp"

namespace stepbase {

// The smallest positive multiple of n whose digits are all in the set. Usually O(sqrt n), and O(n)
// at worst, as with one digit.
std::optional<Multiple> smallest_multiple_from(int n, const DigitSet& set);

}  // namespace stepbase
