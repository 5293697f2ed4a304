#pragma once

#include <optional>

#include "puzzles/boards/model/goal_match.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"
#include "schema/tables/goals/goal_reader.hpp"

namespace stepbase {

// A goal table, for a target that has a GoalMatch with its goal. The table must outlive it.
class GoalPuzzle final : public CellPuzzle {
 public:
  GoalPuzzle(GoalReader& table, const Board& target);

  [[nodiscard]] const CellGraph& cells() const override {
    return turned_cells_ ? *turned_cells_ : table_.index().cells();
  }
  [[nodiscard]] Via via() const override { return Via::table; }

  std::optional<int> steps(const Board& source) override { return table_.steps(as_stored(source)); }
  std::vector<Move> closer_moves(const Board& source) override;
  void for_each_around(Range steps, const StateVisitor& visit) override;

  // The steps to another board, from those that are one move from the target. This must outlive it.
  StepsOf steps_from_beside(const Board& other);
  std::optional<Slot> slot_of(const Board& board) {
    return table_.index().slot_of(as_stored(board));
  }
  [[nodiscard]] Board board_at(Slot slot) const;  // as the target would have it

 private:
  const std::string& as_stored(const Board& board);  // valid until the next call

  GoalReader& table_;
  GoalMatch match_;
  std::optional<CellGraph> turned_cells_;
  std::string spelling_;
};

}  // namespace stepbase
