// Draws pairs of states at given distances, uniformly and without repeating a pair.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "base/range.hpp"
#include "puzzles/paths/distribution.hpp"
#include "puzzles/paths/graph.hpp"

namespace stepbase {

// The pairs to draw from, over states numbered from 0.
class PairSpace {
 public:
  virtual ~PairSpace() = default;

  // For each state, no fewer than its targets at any one distance; 0 if it is no source.
  virtual std::vector<std::uint64_t> bounds() = 0;
  // How many targets it has at each distance, or more. Asked often, so it should be remembered.
  // Outside `steps`, the counts may be too low.
  virtual const Distribution& profile(StateId source, Range steps) = 0;
  // Its targets at one distance, rising.
  virtual std::vector<StateId> targets(StateId source, int steps) = 0;
  // A shortcut, where the profile is exact: the target at that position, in some fixed order.
  virtual std::optional<StateId> target_at(StateId /*source*/, int /*steps*/,
                                           std::uint64_t /*position*/) {
    return std::nullopt;
  }
  // The pairs that are not to be drawn once this one was.
  virtual std::vector<std::pair<StateId, StateId>> twins(StateId /*source*/, StateId /*target*/) {
    return {};
  }
};

inline constexpr Range any_solutions{1, INT64_MAX};

// Which pairs are wanted, beside their distance.
struct PairFilter {
  Range solutions = any_solutions;  // how many shortest ones
  Range detour{0, INT32_MAX};       // the steps beyond the obvious least
  bool no_mirrors = false;          // no pair that a symmetry of the board makes of an earlier one

  [[nodiscard]] bool wants_one_solution() const { return solutions == Range{1, 1}; }
  // A count that stops here still shows whether it is wanted.
  [[nodiscard]] std::int64_t decisive_count() const {
    return solutions.last == INT64_MAX ? solutions.first : solutions.last + 1;
  }
  // Whether solutions must be counted; a single one shows without that.
  [[nodiscard]] bool needs_counts() const {
    return solutions != any_solutions && !wants_one_solution();
  }
};

struct SampleRequest {
  // Those to draw at, once the greatest distance is known.
  [[nodiscard]] Range steps_up_to(int farthest) const {
    return only_farthest && farthest >= steps.first ? Range{farthest, farthest} : steps;
  }

  Range steps;
  std::uint64_t number = 1;
  std::uint64_t seed = 0;
  bool no_repeats = false;     // no state is an end of two pairs
  bool only_farthest = false;  // of the distances in the range that any pair has
  double seconds = 10;         // of Patience
};

struct SampledPair {
  StateId source;
  StateId target;
  int steps;
};

// Shares that differ by at most one. The odd ones are evenly spaced, from the first to the last.
std::vector<std::uint64_t> spread(std::uint64_t number, std::size_t places);

// Draws up to `number` more at one distance, and says how many it found.
using DrawAtDistance = std::function<std::uint64_t(int steps, std::uint64_t number)>;

// Spreads draws evenly over the range, as far as `farthest`. What a distance lacks is made up from
// the others, so there are fewer than `number` only if the whole range runs out. Returns the
// distances that had too few.
Ranges spread_draws(Range steps, int farthest, std::uint64_t number, const DrawAtDistance& draw);

struct SampledPairs {
  std::vector<SampledPair> pairs;  // by rising steps
  Ranges scarce;
  Ranges given_up{};  // those of them at which its patience ran out
};
SampledPairs sample_pairs(PairSpace& space, const SampleRequest& request);

}  // namespace stepbase
