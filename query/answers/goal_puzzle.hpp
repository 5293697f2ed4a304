#pragma once

#include <array>
#include <optional>

#include "puzzles/boards/solve/board_puzzle.hpp"
#include "schema/tables/goals/goal_reader.hpp"

namespace stepbase {

// A goal table, for a target that is its goal with the kinds renamed. The table must outlive it.
class GoalPuzzle final : public CellPuzzle {
 public:
  using Renaming = std::array<char, 128>;  // by the target's symbol: the goal's

  // None unless the board is the goal under some names for its kinds.
  static std::optional<Renaming> renaming(const Board& board, const Board& goal);

  GoalPuzzle(GoalReader& table, const Board& target);

  [[nodiscard]] const CellGraph& cells() const override { return table_.index().cells(); }
  [[nodiscard]] Via via() const override { return Via::table; }

  std::optional<int> steps(const Board& source) override { return table_.steps(renamed(source)); }
  std::vector<Move> closer_moves(const Board& source) override;
  void for_each_around(Range steps, const StateVisitor& visit) override;

  // The steps to another board, from those that are one move from the target. This must outlive it.
  StepsOf steps_from_beside(const Board& other);
  [[nodiscard]] Board board_at(Slot slot) const;  // under the target's names

 private:
  const std::string& renamed(const Board& board);  // valid until the next call

  GoalReader& table_;
  Renaming renaming_;
  Renaming back_;
  std::string renamed_;
};

}  // namespace stepbase
