#pragma once

#include "puzzles/boards/solve/board_puzzle.hpp"
#include "schema/tables/sets/set_reader.hpp"

namespace stepbase {

// Both boards are of the table's set, but their one kind may have any name.
inline std::optional<int> steps_in(SetReader& table, const Board& source, const Board& target) {
  return table.steps(table.index().cells_of(source), table.index().cells_of(target));
}

// One target in a stored set. The table must outlive it.
class SetPuzzle final : public CellPuzzle {
 public:
  SetPuzzle(SetReader& table, Board target) : CellPuzzle(std::move(target)), table_(table) {}

  [[nodiscard]] const CellGraph& cells() const override { return table_.index().cells(); }
  [[nodiscard]] Via via() const override { return Via::table; }

  std::optional<int> steps(const Board& source) override {
    return steps_in(table_, source, target());
  }
  void for_each_around(Range steps, const StateVisitor& visit) override;

 private:
  SetReader& table_;
};

}  // namespace stepbase
