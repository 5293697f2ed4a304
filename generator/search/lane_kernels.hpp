// The inner loops of the block search, in the widest SIMD that the machine has.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "puzzles/paths/graph.hpp"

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
  const Lanes* before;  // by state: the sources that reached it in fewer steps
  Lanes* after;         // may be `before`, if no two of the states below are linked
  StateId first;        // the states that this level may reach
  StateId end;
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

// Every pair's value, one bit at a time.
struct BitPlanes {
  std::span<const Lanes* const> planes;  // 4 or 8, lowest bit first; a null one is zeros
  const Lanes* seen;                     // where this is not set, the value is all ones
  std::span<const StateId> row_order;
};

// Turns them into one packed row for each lane.
void pack_rows(const BitPlanes& values, std::span<std::string> rows);

}  // namespace stepbase
