// The live solver for boards with one kind of piece.
//
// Pieces are alike, so the fewest moves equal the cheapest way to match source cells with target
// cells: a min-cost flow along the links between cells, at 1 for each link. No piece is ever held
// up. Follow the flow from a cell that must be emptied to one that must be filled, and some link on
// the way leads from a piece to an empty cell; that move uses up one unit of flow. For 110/ to 011/
// both links carry one unit, and the middle piece goes first.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "puzzles/boards/model/board.hpp"
#include "puzzles/boards/solve/board_count.hpp"
#include "puzzles/boards/solve/board_distances.hpp"

namespace stepbase {

// Solves pairs of boards of one shape, with equally many pieces. For one thread at a time.
class BoardFlow final : public BoardDistances {
 public:
  explicit BoardFlow(CellGraph cells);
  BoardFlow(const BoardFlow&) = delete;
  BoardFlow& operator=(const BoardFlow&) = delete;
  ~BoardFlow() override;

  [[nodiscard]] const CellGraph& cells() const override { return cells_; }
  [[nodiscard]] Via via() const override { return Via::live; }

  std::optional<int> steps(const Board& source, const Board& target) override;
  std::vector<Move> solution(const Board& source, const Board& target) override;
  // O(cells) for each piece that differs from the call before, if that had the same target and this
  // source lies on its shortest solutions.
  std::vector<Move> closer_moves(const Board& source, const Board& target) override;
  std::string count(const Board& source, const Board& target, int steps) override;

 private:
  struct Solver;
  using Link = std::size_t;  // a position in the cell graph's links

  [[nodiscard]] std::vector<int> supplies(const Board& source, const Board& target) const;
  std::optional<int> solve(std::vector<int> supplies);
  bool reroute(const std::vector<int>& supplies);
  std::vector<CellLink> solution_links(const Board& source, const Board& target);
  [[nodiscard]] bool is_free(StateId cell, Link link) const;
  [[nodiscard]] std::vector<StateId> free_regions() const;
  [[nodiscard]] bool is_used(const std::vector<StateId>& regions, CellLink link) const;

  CellGraph cells_;
  std::vector<Link> opposite_;
  std::unique_ptr<Solver> solver_;
  // The last cheapest flow. A link may carry flow only if it climbs one level.
  std::vector<int> supplies_;  // by cell: 1 to empty, -1 to fill
  std::vector<int> levels_;    // by cell
  std::vector<int> flow_;      // by link
};

}  // namespace stepbase
