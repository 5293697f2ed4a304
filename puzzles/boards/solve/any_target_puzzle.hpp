#pragma once

#include <memory>
#include <vector>

#include "puzzles/boards/solve/board_puzzle.hpp"

namespace stepbase {

// A target with wildcards that only a few boards match, each of which has a puzzle of its own.
// Those know more, such as parity and patterns, than a search for the target itself could.
class AnyTargetPuzzle final : public CellPuzzle {
 public:
  AnyTargetPuzzle(Board target, CellGraph cells, std::vector<std::unique_ptr<BoardPuzzle>> puzzles)
      : CellPuzzle(std::move(target)), cells_(std::move(cells)), puzzles_(std::move(puzzles)) {}

  [[nodiscard]] const CellGraph& cells() const override { return cells_; }
  std::optional<int> steps(const Board& source) override;
  std::vector<Move> solution(const Board& source) override;
  std::string count(const Board& source) override;

 private:
  std::vector<BoardPuzzle*> nearest_to(const Board& source);

  CellGraph cells_;
  std::vector<std::unique_ptr<BoardPuzzle>> puzzles_;
};

}  // namespace stepbase
