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

#include "puzzles/boards/solve/board_count.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"

namespace stepbase {

// Solves pairs of boards of one shape, with equally many pieces. For one thread at a time.
class BoardFlow {
 public:
  explicit BoardFlow(CellGraph cells);
  BoardFlow(const BoardFlow&) = delete;
  BoardFlow& operator=(const BoardFlow&) = delete;
  ~BoardFlow();

  [[nodiscard]] const CellGraph& cells() const { return cells_; }

  // These four are as in Puzzle.
  std::optional<int> steps(const Board& source, const Board& target);
  std::vector<Move> solution(const Board& source, const Board& target);
  // O(cells) for each piece that differs from the call before, if that had the same target and this
  // source lies on its shortest solutions.
  std::vector<Move> closer_moves(const Board& source, const Board& target);
  std::string count(const Board& source, const Board& target);

 private:
  struct Solver;
  using Link = std::size_t;  // a position in the cell graph's links

  [[nodiscard]] std::vector<int> supplies(const Board& source, const Board& target) const;
  std::optional<int> solve(std::vector<int> supplies);
  bool reroute(const std::vector<int>& supplies);
  [[nodiscard]] std::vector<CellLink> solution_links() const;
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

// One target of such a flow, which many puzzles may share.
class FlowPuzzle : public CellPuzzle {
 public:
  FlowPuzzle(Board target, std::shared_ptr<BoardFlow> flow)
      : CellPuzzle(std::move(target)), flow_(std::move(flow)) {}

  [[nodiscard]] const CellGraph& cells() const final { return flow_->cells(); }
  std::optional<int> steps(const Board& source) override { return flow_->steps(source, target()); }
  std::vector<Move> closer_moves(const Board& source) final {
    return flow_->closer_moves(source, target());
  }
  std::vector<Move> solution(const Board& source) final {
    return flow_->solution(source, target());
  }
  std::string count(const Board& source) final { return flow_->count(source, target()); }

 private:
  std::shared_ptr<BoardFlow> flow_;
};

}  // namespace stepbase
