// BFS from up to 512 sources at once.
//
// Each state has one bit for each source, set once that source has reached it. A level is then
// "OR the neighbours' bits into your own", and the bits that are new mark pairs at that distance.
// On the path a - b - c, searched from a and c, the states hold 10 00 01, then 10 11 01, then
// 11 11 11. A level skips the states that no source is near and those that all have passed, so
// sources that lie close together are searched fastest.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "generator/search/lane_kernels.hpp"
#include "puzzles/paths/graph.hpp"
#include "system/large_array.hpp"

namespace stepbase {

struct SearchSpace {
  const Graph* graph = nullptr;
  // Set if every link joins a state below this number to one that is not. A level then visits one
  // side, and needs no second array.
  std::optional<StateId> second_side{};
  std::span<const StateId> row_order{};  // the state at each place of a row
};

// The states at one distance from one source.
struct Ring {
  std::uint32_t states;
  StateId first;
};

struct BlockResult {
  std::vector<std::vector<Ring>> rings;  // by source, then by distance
  std::vector<std::string> rows;         // by source, if they were asked for
  int hex_digits = 1;                    // of the rows' Packing
};

enum class Rows { none, whole, halved };

// Keeps its arrays from block to block. For one thread at a time.
class BlockSearch {
 public:
  // With sides, the sources must all be on one. Throws if rows would pass max_stored_steps.
  BlockResult run(const SearchSpace& space, std::span<const StateId> sources, Rows rows);

 private:
  std::vector<Lanes*> planes_for(int value, StateId states);

  std::array<LargeArray<Lanes>, 2> seen_;
  std::array<LargeArray<Lanes>, 8> planes_;  // bit b of every pair's value
  std::size_t planes_in_use_ = 0;
};

}  // namespace stepbase
