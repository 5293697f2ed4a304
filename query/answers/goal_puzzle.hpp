#pragma once

#include <array>
#include <memory>
#include <optional>

#include "puzzles/boards/solve/board_flow.hpp"
#include "query/answers/goal_walks.hpp"
#include "schema/tables/goals/goal_reader.hpp"

namespace stepbase {

// A goal table as the source of distances for one query. One of its ends, the anchor, is the goal
// with its kinds renamed. The table must outlive it.
class GoalDistances final : public BoardDistances {
 public:
  using Renaming = std::array<char, 128>;  // by the query's symbol: the goal's

  // None unless the board is the goal under some names for its kinds.
  static std::optional<Renaming> renaming(const Board& board, const Board& goal);

  GoalDistances(GoalReader& table, const Board& anchor, const Board& target);

  [[nodiscard]] const CellGraph& cells() const override { return table_.index().cells(); }
  [[nodiscard]] Via via() const override { return Via::table; }

  std::optional<int> steps(const Board& source, const Board& target) override;
  std::vector<Move> solution(const Board& source, const Board& target) override;
  std::vector<Move> closer_moves(const Board& source, const Board& target) override;
  std::string count(const Board& source, const Board& target, int steps) override;
  [[nodiscard]] bool leads_only_to(const Board& source) const override {
    return source.has_kinds() && source == anchor_ && target_ != anchor_;
  }
  bool list_targets(const Board& source, Range steps, const Puzzle::TargetVisitor& visit) override;

  [[nodiscard]] State board_at(Slot slot) const;  // under the anchor's names

 private:
  const std::string& renamed(std::string_view board);  // valid until the next call
  std::optional<int> steps_to_anchor(std::string_view board) {
    return table_.steps(renamed(board));
  }
  std::vector<Move> moves_down(const Board& board);
  // For a hint from the anchor: the steps from a board beside it to the target.
  int steps_from_beside(const Board& board, int from_anchor);
  BoardFlow& flow();  // for one kind, whose paths are then the same with and without a table

  GoalReader& table_;
  Board anchor_;
  Board target_;
  Renaming renaming_;
  Renaming back_;
  std::string renamed_;
  std::unique_ptr<BoardFlow> flow_;
  std::optional<WalkEnds> walks_;  // from the target
};

}  // namespace stepbase
