#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace stepbase {

using Worth = std::int16_t;  // a sum of difference times height; 64 cells keep it within 2^13

inline constexpr std::size_t worths_in_a_part = 32;
inline constexpr Worth no_worth = -16'000;

// best[to] = the greatest of worths[from] + matrix[from][to], less the greatest of them all, which
// is returned. The matrix's rows are as long as `best`: whole parts, padded with `no_worth`.
Worth best_sums(std::span<const Worth> worths, const Worth* matrix, std::span<Worth> best);

}  // namespace stepbase
