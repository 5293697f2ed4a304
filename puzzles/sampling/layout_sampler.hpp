#pragma once

#include <map>

#include "puzzles/boards/blocks/layout_puzzle.hpp"
#include "puzzles/sampling/sampler.hpp"

namespace stepbase {

struct SampledBoards {
  std::multimap<int, Board> boards;  // by steps
  Ranges scarce;
  Ranges given_up{};
};

// Draws different boards of one layout, uniformly at each distance from its target.
SampledBoards sample_layout(TableLayoutPuzzle& puzzle, const SampleRequest& request,
                            const PairFilter& wanted);

}  // namespace stepbase
