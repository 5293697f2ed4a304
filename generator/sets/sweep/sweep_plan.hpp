#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/boards/model/cell_graph.hpp"

namespace stepbase {

// Taking one more cell. The frontier is the taken cells that have a link to one that is not, and a
// profile is their heights, less the first one's.
struct SweepStep {
  // One height for the cell, after one profile.
  struct Way {
    std::uint32_t from;
    std::uint32_t to;
    int height;
    int rise;  // of the frontier's first cell

    // What it adds to the sum of difference times height. `surplus` includes this cell's
    // difference.
    [[nodiscard]] int gain(int difference, int surplus) const {
      return difference * height - surplus * rise;
    }
  };

  StateId cell;
  std::vector<Way> ways;  // by `from`
  // After the step:
  std::vector<std::uint32_t> mirror;  // by profile: the one with its heights negated
  int most_surplus;                   // that the rest of the cell's region can still cancel

  [[nodiscard]] std::size_t profiles() const { return mirror.size(); }
};

using SweepPlan = std::vector<SweepStep>;

// For boards that differ in at most `most_moved` pieces. None if a step has too many profiles for
// any sweep to end.
std::optional<SweepPlan> plan_sweep(const CellGraph& board, int most_moved);

}  // namespace stepbase
