// The inner loops of the block search, in the widest SIMD that the machine has.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "puzzles/graph.hpp"

namespace stepbase {

inline constexpr std::size_t lane_count = 512;

// One bit for each source of a block: one cache line.
struct alignas(64) Lanes {
  static constexpr std::size_t word_count = lane_count / 64;
  std::array<std::uint64_t, word_count> words;

  void set(std::size_t lane) { words[lane / 64] |= std::uint64_t{1} << lane % 64; }
};

// A set of states, as one bit for each.
using StateBits = std::vector<std::uint64_t>;
inline void add_state(StateBits& bits, StateId state) {
  bits[state / 64] |= std::uint64_t{1} << state % 64;
}

// What one level of the search reads and writes.
struct Level {
  const Graph* graph;
  const Lanes* before;         // by state: the sources that reached it in fewer steps
  Lanes* after;                // may be `before`, if no two states of `side` are linked
  const StateBits* side;       // the states that this level may reach
  StateBits* awake;            // states that some source has reached, or reached a neighbour of
  StateBits* done;             // states that every source has reached
  Lanes all;                   // the lanes in use
  std::vector<Lanes*> planes;  // each also gets the lanes that reach a state at this level
};

// What each lane found at one level.
struct LevelTally {
  std::array<Lanes, 32> count_bits{};  // bit b of each lane's number of states
  std::array<StateId, lane_count> first_state{};
};

void search_level(const Level& level, LevelTally& tally);

// Turns bit planes into one packed row for each lane. There are 4 or 8 planes, lowest bit first,
// and a null plane is zeros. States that a lane has not `seen` get all ones.
void pack_rows(std::span<const Lanes* const> planes, std::span<const Lanes> seen,
               std::span<std::string> rows);

}  // namespace stepbase
