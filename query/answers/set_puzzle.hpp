#pragma once

#include <memory>

#include "puzzles/boards/solve/board_flow.hpp"
#include "schema/tables/sets/set_reader.hpp"

namespace stepbase {

// A stored set as a source of distances. Steps are looked up, but moves come from the flow, so that
// a path is the same with and without a table. The store must outlive it.
class StoredDistances final : public BoardDistances {
 public:
  StoredDistances(Store& store, const SetEntry& entry) : table_(store, entry) {}

  SetReader& table() { return table_; }

  [[nodiscard]] const CellGraph& cells() const override { return table_.index().cells(); }
  [[nodiscard]] Via via() const override { return Via::table; }

  std::optional<int> steps(const Board& source, const Board& target) override;
  std::vector<Move> solution(const Board& source, const Board& target) override;
  std::vector<Move> closer_moves(const Board& source, const Board& target) override;
  std::string count(const Board& source, const Board& target, int steps) override;
  bool list_targets(const Board& source, Range steps, const Puzzle::TargetVisitor& visit) override;

 private:
  BoardFlow& flow();

  SetReader table_;
  std::unique_ptr<BoardFlow> flow_;  // made when first needed, which a lookup never does
};

}  // namespace stepbase
