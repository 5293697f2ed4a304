// The live solver for boards with several kinds of piece, where pieces do stand in each other's
// way.
//
// Boards are taken in the order of the least length that a solution through them could have: their
// steps so far, plus a Bound on the rest. Among equals the newest goes first, and a move is priced
// only when its turn comes, so where nothing is in the way the search walks straight to the target.
#pragma once

#include <memory>

#include "puzzles/boards/solve/bound.hpp"
#include "puzzles/boards/solve/searched_puzzle.hpp"

namespace stepbase {

class AStarPuzzle final : public SearchedPuzzle {
 public:
  // The bound is on the steps to the goal.
  AStarPuzzle(const Goal& goal, CellGraph cells, std::unique_ptr<Bound> bound,
              SearchLimits limits = {});

  std::string count(const Board& source) override;

 private:
  class Search;

  std::optional<std::vector<Move>> search(const Board& source, Range steps) override;

  std::unique_ptr<Bound> bound_;
};

}  // namespace stepbase
