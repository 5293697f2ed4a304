#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "puzzles/boards/model/goal.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"
#include "puzzles/boards/solve/search_limits.hpp"

namespace stepbase {

// A puzzle that finds each board's steps by a search from that board, and remembers what it found.
// It serves one answer, and throws once that is past the limits.
class SearchedPuzzle : public CellPuzzle {
 public:
  // The cells are the goal's.
  SearchedPuzzle(const Goal& goal, CellGraph cells, SearchLimits limits);

  [[nodiscard]] const CellGraph& cells() const final { return cells_; }
  std::optional<int> steps(const Board& source) final;
  std::vector<Move> solution(const Board& source) final;
  // The kinds that a target with wildcards does not name are all one.
  Board representative(Board board) final;

 protected:
  // A shortest solution, if it has such steps. None is shorter, and the board is not plainly apart
  // from the target.
  virtual std::optional<std::vector<Move>> search(const Board& source, Range steps) = 0;

  [[nodiscard]] Goal goal() const { return {target(), rule_}; }
  Allowance& allowance() { return allowance_; }

 private:
  // What the searches so far have shown of one board.
  struct Known {
    std::optional<std::vector<Move>> solution;
    int too_few_steps = -1;
  };

  bool is_within(const Board& source, int most_steps) final;

  Rule rule_;
  CellGraph cells_;
  Allowance allowance_;
  std::unordered_map<Board, Known> known_;
};

}  // namespace stepbase
