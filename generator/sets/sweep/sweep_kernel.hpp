#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace stepbase {

using Score = std::int16_t;  // a sum of difference times height; 64 cells keep it within 2^13

inline constexpr std::size_t scores_in_a_part = 32;
inline constexpr Score no_score = -16'000;

// best[to] = the greatest of scores[from] + matrix[from][to], less the greatest of them all, which
// is returned. The matrix's rows are as long as `best`: whole parts, padded with `no_score`.
Score best_sums(std::span<const Score> scores, const Score* matrix, std::span<Score> best);

}  // namespace stepbase
