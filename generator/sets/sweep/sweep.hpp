// The distances between all boards of a set, counted without visiting a pair. docs/sweep.md has the
// method, with an example.
//
// The steps from A to B follow from the difference A - B, which is -1, 0 or 1 on each cell. They
// are the greatest sum of difference times height, over heights that change by at most 1 along a
// link. The cells are taken one by one. All that matters of the differences so far is their sum,
// the surplus, and the best score so far for each profile of heights. Those that agree in that are
// one state, and are only counted.
#pragma once

#include <functional>
#include <vector>

#include "generator/sets/sweep/sweep_bounds.hpp"
#include "puzzles/boards/model/board_set.hpp"
#include "puzzles/paths/pair_summary.hpp"

namespace stepbase {

inline constexpr std::size_t most_narrow_cells = 40;  // their 3^40 differences fit 64 bits

struct Sweep {
  const SweepBounds& bounds;
  int most_moved;  // as it was planned
  int threads;
  double most_bytes;  // past this it throws
  std::function<void(std::size_t step)> on_step = [](std::size_t /*step*/) {};
};

// For each number of pieces that must move, the differences at each distance.
std::vector<Distribution> count_differences(const Sweep& sweep);

// A set on those cells, given those counts. Its pieces or its holes are at most `most_moved`.
PairSummary pairs_by_sweep(const BoardSet& set, const SweepPlan& plan,
                           const std::vector<Distribution>& differences);

int diameter_by_sweep(const SweepPlan& plan, int pieces);

// From some random differences, and how often their states coincide. It takes a fraction of a
// second, and is usually right within a factor of three.
struct SweepEstimate {
  SweepEstimate(const SweepBounds& bounds, int most_moved);

  double bytes = 0;
  std::vector<double> core_seconds;  // by step
};

}  // namespace stepbase
