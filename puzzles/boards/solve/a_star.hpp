// The live solver for boards with several kinds of piece, where pieces do stand in each other's
// way.
//
// Boards are taken in the order of the least length that a solution through them could have: their
// steps so far, plus a Bound on the rest. Among equals the newest goes first, and a move is priced
// only when its turn comes, so where nothing is in the way the search walks straight to the target.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/stopwatch.hpp"
#include "puzzles/boards/model/goal.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"
#include "puzzles/boards/solve/bound.hpp"

namespace stepbase {

// For all the searches of one answer. The defaults leave room within the ten seconds and 1 GB that
// users are told of; tests lower them.
struct SearchLimits {
  double seconds = 9;
  std::uint64_t bytes = 900'000'000;
};

// Serves one answer, and throws once that is past the limits.
class AStarPuzzle final : public CellPuzzle {
 public:
  // The cells are the goal's, and the bound is on the steps to it.
  AStarPuzzle(const Goal& goal, CellGraph cells, std::unique_ptr<Bound> bound,
              SearchLimits limits = {});

  [[nodiscard]] const CellGraph& cells() const override { return cells_; }

  std::optional<int> steps(const Board& source) override;
  std::vector<Move> solution(const Board& source) override;
  std::string count(const Board& source) override;

 private:
  class Search;
  // What the searches so far have shown of one board.
  struct Known {
    std::optional<std::vector<Move>> solution;
    int too_few_steps = -1;
  };

  bool is_within(const Board& source, int most_steps) override;

  Rule rule_;
  CellGraph cells_;
  std::unique_ptr<Bound> bound_;
  SearchLimits limits_;
  Stopwatch age_;
  std::unordered_map<Board, Known> known_;
};

}  // namespace stepbase
