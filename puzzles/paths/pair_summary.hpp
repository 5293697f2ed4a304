#pragma once

#include <string>

#include "puzzles/paths/distribution.hpp"

namespace stepbase {

// The distances between all ordered pairs of some states.
struct PairSummary {
  Distribution steps;
  // Of the pairs that are farthest apart, the first in the order of spellings.
  std::string hardest_source;
  std::string hardest_target;

  // Takes in the pairs from other sources. The order of calls does not matter.
  void add(const PairSummary& other);
  // The same for one source, which stands for `times` sources, and its first farthest target.
  void add_source(const Distribution& profile, std::uint64_t times, const std::string& source,
                  const std::string& farthest);
  bool operator==(const PairSummary&) const = default;
};

}  // namespace stepbase
