// BFS from a goal. Moves can be undone, so that gives every board's steps to it.
// Each search has an upper bound on its memory, beside the steps.
#pragma once

#include <cstdint>
#include <functional>

#include "puzzles/boards/index/goal_index.hpp"

namespace stepbase {

struct GoalSearch {
  const GoalIndex& index;
  std::uint8_t* steps;  // by slot; all `no_way` before the search
  int threads;
  // Is told how many boards lie at 0, 1, 2... steps. It must throw past `max_goal_steps`.
  std::function<void(std::uint64_t boards)> take_level;
};

// A plain queue of slots, whose boards are moved one by one.
void search_by_queue(const GoalSearch& search);
double queue_bytes(const GoalIndex& index);

// A bit for each board, in the index's matrices. A move inside the first half ORs a whole row into
// another. One inside the second half stays in its row, and only one across the cut goes to another
// matrix. So no board is ever spelt out, and nearly all work stays in the cache.
void search_by_matrices(const GoalSearch& search);
double matrices_bytes(const GoalIndex& index);

}  // namespace stepbase
