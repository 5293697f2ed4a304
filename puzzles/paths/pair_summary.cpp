#include "puzzles/paths/pair_summary.hpp"

namespace stepbase {

void PairSummary::add(const PairSummary& other) {
  add_source(other.steps, 1, other.hardest_source, other.hardest_target);
}

void PairSummary::add_source(const Distribution& profile, std::uint64_t times,
                             const std::string& source, const std::string& farthest) {
  const int lead = profile.diameter() - steps.diameter();
  if (lead > 0 || (lead == 0 && source < hardest_source)) {
    hardest_source = source;
    hardest_target = farthest;
  }
  steps.add(profile, times);
}

}  // namespace stepbase
