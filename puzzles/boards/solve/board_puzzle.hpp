#pragma once

#include <utility>

#include "puzzles/boards/model/cell_graph.hpp"
#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

using BoardPuzzle = Puzzle<Board, Move>;
extern template class Puzzle<Board, Move>;

// The rule and the target for pieces of one cell that go along the links of a CellGraph. What is
// left to a subclass is the steps. Its sources have the target's walls and pieces.
class CellPuzzle : public BoardPuzzle {
 public:
  explicit CellPuzzle(Board target) : target_(std::move(target)) {}

  [[nodiscard]] const Board& target() const { return target_; }
  [[nodiscard]] virtual const CellGraph& cells() const = 0;

  std::vector<Move> legal_moves(const Board& from) final { return cells().legal_moves(from); }
  [[nodiscard]] bool is_solved(const Board& board) const final { return board.matches(target_); }
  void for_each_around(Range steps, const StateVisitor& visit) override;  // by a BFS

 private:
  Board target_;
};

}  // namespace stepbase
