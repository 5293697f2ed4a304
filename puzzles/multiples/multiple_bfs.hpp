// The reference method for multiples, which shares nothing with `smallest_multiple`.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/range.hpp"
#include "puzzles/multiples/multiple.hpp"

namespace stepbase {

// One BFS over (digits used, remainder). Trying digits in rising order meets numbers in rising
// order, so one search answers every m in `ms`; the result has one entry for each, in order.
// O(1024 n) time and memory at worst.
std::vector<std::optional<Multiple>> multiples_by_bfs(int n, Range ms);

// An upper bound on the memory of one such search.
std::uint64_t multiples_bfs_bytes(int n, Range ms);

}  // namespace stepbase
