// Highway compiles this file once for each instruction set.
#include "generator/sets/sweep/sweep_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generator/sets/sweep/sweep_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, as Highway requires.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace stepbase::HWY_NAMESPACE {

Score best_sums_here(std::span<const Score> scores, const Score* matrix, std::span<Score> best) {
  namespace hn = hwy::HWY_NAMESPACE;
  // Two vectors at a time, which do not wait for each other.
  const hn::CappedTag<Score, scores_in_a_part / 2> tag;
  const std::size_t lanes = hn::Lanes(tag);
  auto top = hn::Set(tag, no_score);
  for (std::size_t to = 0; to < best.size(); to += 2 * lanes) {
    auto first = hn::Set(tag, no_score);
    auto second = first;
    const Score* row = matrix + to;
    for (const Score score : scores) {
      first = hn::Max(first, hn::Add(hn::Set(tag, score), hn::LoadU(tag, row)));
      second = hn::Max(second, hn::Add(hn::Set(tag, score), hn::LoadU(tag, row + lanes)));
      row += best.size();
    }
    hn::StoreU(first, tag, &best[to]);
    hn::StoreU(second, tag, &best[to + lanes]);
    top = hn::Max(top, hn::Max(first, second));
  }
  top = hn::MaxOfLanes(tag, top);
  for (std::size_t to = 0; to < best.size(); to += lanes) {
    hn::StoreU(hn::Sub(hn::LoadU(tag, &best[to]), top), tag, &best[to]);
  }
  return hn::GetLane(top);
}

}  // namespace stepbase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stepbase {

HWY_EXPORT(best_sums_here);

Score best_sums(std::span<const Score> scores, const Score* matrix, std::span<Score> best) {
  return HWY_DYNAMIC_DISPATCH(best_sums_here)(scores, matrix, best);
}

}  // namespace stepbase
#endif
