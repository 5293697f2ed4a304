// The solvers for one layout. Their boards are those that one source can reach.
#pragma once

#include <memory>
#include <optional>

#include "puzzles/boards/blocks/layout_table.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"
#include "puzzles/boards/solve/search_limits.hpp"

namespace stepbase {

// One step's moves, for pieces of one cell or rigid ones. The cells are the rule's.
std::vector<Move> moves_under(const Rule& rule, const CellGraph& cells, const Board& board);

// Throws once a search from that source is past the allowance, which must outlive it. `finding`
// says how far the search had come.
LayoutLevels::Poll poll_for(Allowance& allowance, const Board& source, const Goal& goal,
                            std::function<std::string()> finding);

// The table, searched live. Throws as LayoutTable::records_from does, or past the limits.
LayoutTable searched_table(const Board& source, const Goal& goal, SearchLimits limits);

class LayoutPuzzle : public BoardPuzzle {
 public:
  [[nodiscard]] virtual const LayoutSpace& space() const = 0;

  std::vector<Move> legal_moves(const Board& from) final {
    return moves_under(space().goal().rule, cells_, from);
  }
  [[nodiscard]] bool is_solved(const Board& board) const final {
    return board.matches(space().goal().board);
  }
  Board representative(Board board) final {
    return *space().board_of(space().key_of(board).value().data());
  }

 protected:
  explicit LayoutPuzzle(const Goal& goal) : cells_(goal.cells()) {}

 private:
  CellGraph cells_;
};

class TableLayoutPuzzle final : public LayoutPuzzle {
 public:
  TableLayoutPuzzle(LayoutTable table, Via via)
      : LayoutPuzzle(table.space().goal()), table_(std::move(table)), via_(via) {}

  [[nodiscard]] const LayoutTable& table() const { return table_; }
  [[nodiscard]] const LayoutSpace& space() const override { return table_.space(); }
  [[nodiscard]] Via via() const override { return via_; }
  std::optional<int> steps(const Board& source) override;
  std::vector<Move> closer_moves(const Board& source) override;
  void for_each_around(Range steps, const StateVisitor& visit) override;

 private:
  LayoutTable table_;
  Via via_;
};

// A BFS from the source, which stops at the first board that matches. If more is asked, it goes a
// level or two farther, and searches back from all that match. That gives the exact steps of every
// board on a shortest solution, and of the source's neighbours. It serves one answer.
class LiveLayoutPuzzle final : public LayoutPuzzle {
 public:
  LiveLayoutPuzzle(const Board& source, const Goal& goal, SearchLimits limits);

  [[nodiscard]] const LayoutSpace& space() const override { return space_; }
  std::optional<int> steps(const Board& board) override;
  std::vector<Move> solution(const Board& board) override;
  void for_each_around(Range steps, const StateVisitor& visit) override;

 private:
  bool is_within(const Board& board, int most_steps) override;
  // The first board that matches, with the search begun again if the board is not its source.
  std::optional<StateId> solve(const Board& board);
  // Its steps by way of the boards at up to that depth, which it first finds.
  int steps_within(int depth, StateId id);

  Board source_;
  LayoutSpace space_;
  Allowance allowance_;
  LayoutLevels::Poll poll_;
  std::optional<LayoutLevels> levels_;
  std::vector<LayoutLevels::Steps> steps_;  // by board, once they were needed
};

}  // namespace stepbase
