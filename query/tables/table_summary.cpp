#include "query/tables/table_summary.hpp"

#include <numeric>

#include "base/format.hpp"
#include "schema/tables/packed_row.hpp"

namespace stepbase {

std::vector<ChartBar> bars_of(const Distribution& values) {
  constexpr int last_single = 20;
  const bool has_long_tail = values.diameter() > max_stored_steps;
  std::vector<ChartBar> bars;
  for (int first = values.at(0) > 0 ? 0 : 1, last = 0; first <= values.diameter();
       first = last + 1) {
    last =
        has_long_tail && first > last_single ? std::min(2 * (first - 1), values.diameter()) : first;
    const auto start = values.pairs.begin();
    bars.push_back({{first, last}, std::accumulate(start + first, start + last + 1, Count{0})});
  }
  return bars;
}

TableStats stats_of_pairs(std::string description, const PairSummary& pairs, Count all_pairs) {
  return {.description = std::move(description),
          .values = pairs.steps,
          .all_items = all_pairs,
          .hardest = {pairs.hardest_source, pairs.hardest_target},
          .remark = formatted("hardest: {} to {}", pairs.hardest_source, pairs.hardest_target)};
}

}  // namespace stepbase
