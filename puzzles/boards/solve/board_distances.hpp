#pragma once

#include <optional>
#include <vector>

#include "puzzles/boards/model/cell_graph.hpp"
#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

// A source of distances between the boards of one set: a stored table, or a live method.
// For one thread at a time.
class BoardDistances {
 public:
  virtual ~BoardDistances() = default;

  [[nodiscard]] virtual const CellGraph& cells() const = 0;
  [[nodiscard]] virtual Via via() const = 0;

  virtual std::optional<int> steps(const Board& source, const Board& target) = 0;
  // One shortest solution, the same on every run; empty if there is none.
  virtual std::vector<Move> solution(const Board& source, const Board& target) = 0;
  // Every move that begins a shortest solution, in the order of `legal_moves`.
  virtual std::vector<Move> closer_moves(const Board& source, const Board& target) = 0;
  // As Puzzle::count.
  virtual std::string count(const Board& source, const Board& target, int steps) = 0;
  // True if closer moves are quick only towards this source, so that solutions are listed
  // backwards.
  [[nodiscard]] virtual bool leads_only_to(const Board& /*source*/) const { return false; }
  // Does as Puzzle::for_each_target, if it knows the targets without a search; else false.
  virtual bool list_targets(const Board& /*source*/, Range /*steps*/,
                            const Puzzle::TargetVisitor& /*visit*/) {
    return false;
  }
};

}  // namespace stepbase
