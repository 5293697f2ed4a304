#pragma once

#include <memory>

#include "puzzles/boards/board_flow.hpp"
#include "puzzles/paths/puzzle.hpp"
#include "schema/tables/set_reader.hpp"

namespace stepbase {

// The boards of one set. Steps come from the table if there is one. Paths always come from the
// flow, so that they are the same with and without a table.
class BoardPuzzle final : public Puzzle {
 public:
  // The table may be null; if not, it must outlive the puzzle.
  BoardPuzzle(Board like, MoveRule rule, SetReader* table);

  [[nodiscard]] bool covers(const Board& board, MoveRule rule) const;
  [[nodiscard]] Via via() const { return table_ == nullptr ? Via::live : Via::table; }
  std::optional<int> steps(const Board& source, const Board& target);

  std::optional<int> steps(const State& source, const State& target) override;
  std::vector<State> path(const State& source, const State& target) override;
  bool is_move(const State& from, const State& to) override;
  std::vector<State> next_states(const State& state) override;
  std::vector<State> closer_states(const State& state, const State& target) override;
  void for_each_target(const State& source, const TargetVisitor& visit) override;

 private:
  BoardFlow& flow();

  Board like_;
  MoveRule rule_;
  SetReader* table_;
  std::unique_ptr<BoardFlow> flow_;  // made when first needed, which a lookup never does
};

}  // namespace stepbase
