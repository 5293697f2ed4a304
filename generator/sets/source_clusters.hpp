#pragma once

#include <span>

#include "puzzles/boards/index/board_index.hpp"

namespace stepbase {

// Reorders boards so that each run of `lane_count` lies close together. Their searches then reach a
// state at nearly the same level, which spares it about a fifth of its visits. The order is the
// same on every machine, as shards need.
void cluster_sources(const BoardIndex& index, std::span<StateId> boards);

}  // namespace stepbase
