// BFS from 256 sources at once, in portable code, for the sampler.
//
// Each state has a bit for each source, and passes on to its neighbours those that it has just
// gained. A state costs time only in the rounds in which it gains some, so sources that lie close
// together are searched fastest. The generator's block search is quicker, but needs a library that
// would slow the start of every lookup.
#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "puzzles/paths/distribution.hpp"
#include "puzzles/paths/graph.hpp"

namespace stepbase {

// A graph, and which of its paths make pairs.
struct PairGraph {
  const Graph* graph;
  StateId ends;            // only the states below this are sources and targets
  int links_per_step = 1;  // a divisor of the links on any path between two ends
  PathFilter filter{};
};

// Keeps its arrays from search to search. For one thread at a time; `pairs` must outlive it.
class LaneSearch {
 public:
  static constexpr std::size_t most_sources = 256;
  using Bits = std::bitset<most_sources>;

  explicit LaneSearch(const PairGraph& pairs);

  // How many targets each source has at each distance up to `most_steps`. The sources differ, and
  // pass the filter.
  std::vector<Distribution> profiles(std::span<const StateId> sources, std::int64_t most_steps);

 private:
  struct Gain {
    Bits sources;
    Bits kept;  // those of them whose paths to here pass the filter
    StateId state;

    [[nodiscard]] bool has_kept() const { return kept.any(); }
  };
  // Offers are written all over the graph, so none may straddle two cache lines.
  struct alignas(sizeof(Bits)) Offer {
    Bits sources;
  };
  // What a filter needs to know of the bits that reach a state in one round.
  struct Parents {
    Bits several;
    Bits kept;
  };

  void pass_on();
  void take_in();
  [[nodiscard]] Bits kept_at(StateId state, const Bits& gained) const;
  [[nodiscard]] std::vector<std::uint64_t> count_kept(std::size_t sources) const;

  const PairGraph& pairs_;
  std::vector<Gain> gains_;  // of the last round
  std::vector<Bits> seen_;
  std::vector<Offer> offered_;
  std::vector<Parents> parents_;          // empty with no filter
  std::vector<std::uint64_t> has_offer_;  // a bit for each state
  std::vector<StateId> reached_;          // whose `seen_` must be cleared
};

}  // namespace stepbase
