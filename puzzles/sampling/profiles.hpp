// How many targets each source has at each distance, found as the sampler asks.
//
// A rare distance makes it ask about nearly every source, and two things keep that short. No source
// has a target more than one step farther than its neighbour's farthest, so each search rules out
// far distances for the sources around it. And once many were asked about, a source is searched
// together with those nearest to it, and no farther than was asked.
#pragma once

#include <optional>
#include <vector>

#include "base/range.hpp"
#include "puzzles/sampling/lane_search.hpp"

namespace stepbase {

// For one thread at a time. The graph must outlive it.
class Profiles {
 public:
  // By state, `classes` names one of the states that a symmetry maps it to, the same for all of
  // them. It is empty if there are no symmetries.
  explicit Profiles(PairGraph pairs, std::vector<StateId> classes = {});
  Profiles(const Profiles&) = delete;
  Profiles& operator=(const Profiles&) = delete;

  // As PairSpace::profile. The source passes the filter.
  const Distribution& of(StateId source, Range steps);

 private:
  [[nodiscard]] StateId class_of(StateId state) const {
    return classes_.empty() ? state : classes_[state];
  }
  [[nodiscard]] bool needs_search(StateId state, Range steps) const;
  [[nodiscard]] std::vector<StateId> sources_near(StateId source, Range steps) const;
  [[nodiscard]] Distribution search_alone(StateId source) const;
  void spread_bounds(const std::vector<StateId>& searched);

  PairGraph pairs_;
  std::vector<StateId> classes_;
  std::vector<Distribution> profiles_;  // by class
  std::vector<int> known_steps_;        // by class: its profile is right up to here
  std::vector<StateId> most_links_;     // by class: no target is farther than this
  std::size_t lone_searches_left_ = 0;
  std::optional<LaneSearch> lanes_;
};

}  // namespace stepbase
