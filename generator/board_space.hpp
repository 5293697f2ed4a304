#pragma once

#include "generator/block_search.hpp"
#include "puzzles/board_index.hpp"
#include "puzzles/distribution.hpp"

namespace stepbase {

// A set's graph, ready for the block search. Immutable once built.
struct BoardSpace {
  BoardSpace(const BoardIndex& index, bool uses_parity) : graph(index.graph()), space{&graph} {
    if (!uses_parity || !flips_colour(index.set().rule())) return;
    space.sides.fill(StateBits((index.size() + 63) / 64));
    index.for_each_board([&](StateId id, Cells cells) { add_state(space.sides[index.parity(cells)], id); });
  }
  BoardSpace(const BoardSpace&) = delete;
  BoardSpace& operator=(const BoardSpace&) = delete;

  static double graph_bytes(const BoardSet& set) {
    return 8.0 * static_cast<double>(set.edges()) + 8.25 * static_cast<double>(set.boards());
  }

  Graph graph;
  SearchSpace space;
};

inline Distribution profile_of(const std::vector<Ring>& rings) {
  Distribution profile;
  profile.pairs.reserve(rings.size());
  for (const Ring ring : rings) profile.pairs.push_back(ring.states);
  return profile;
}

}  // namespace stepbase
