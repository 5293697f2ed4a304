// The reference methods for multiples, which share nothing with the fast ones.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/range.hpp"
#include "puzzles/multiples/multiple.hpp"

namespace stepbase {

// One BFS over (digits used, remainder). Trying digits in rising order meets numbers in rising
// order, so one search answers every m in `ms`; the result has one entry for each, in order.
// O(1024 n) time and memory at worst. Throws once it has met more than `most_states`.
std::vector<std::optional<Multiple>> multiples_by_bfs(int n, Range ms,
                                                      const DigitSet& set = DigitSet(),
                                                      std::uint64_t most_states = UINT64_MAX);

// One BFS over remainders, for any number of distinct digits. O(n).
std::optional<Multiple> digit_multiple_by_bfs(int n, const DigitSet& set);

// An upper bound on the memory of one such search.
std::uint64_t multiples_bfs_bytes(int n, Range ms);

}  // namespace stepbase
