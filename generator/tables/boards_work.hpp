#pragma once

#include <memory>
#include <string>

#include "generator/tables/job.hpp"
#include "puzzles/boards/board_symmetries.hpp"

namespace stepbase {

// A set to solve, and how.
struct SetSpec {
  BoardIndex index;
  BoardSymmetries symmetries;
  std::string name;
  Method method;
  bool has_distances;
};

// A block searches from up to 512 classes of one parity. Its records are the block's pairs and
// then, with distances, the classes' profiles and each class's row. The spec must outlive it.
std::unique_ptr<Work> boards_work(const SetSpec& spec);

}  // namespace stepbase
