#pragma once

#include <memory>
#include <string>

#include "generator/sets/set_request.hpp"
#include "puzzles/boards/index/board_symmetries.hpp"

namespace stepbase {

// A set to solve, and how.
struct SetSpec : SetRequest {
  explicit SetSpec(const SetRequest& request)
      : SetRequest(request), index(set), symmetries(index) {}

  BoardIndex index;
  BoardSymmetries symmetries;
};

// A block searches from up to 512 classes of one parity. Its records are the block's pairs and
// then, with distances, the classes' profiles and each class's row. The spec must outlive it.
std::unique_ptr<Work> boards_work(const SetSpec& spec);

}  // namespace stepbase
