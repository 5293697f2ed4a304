#include "query/answers/set_puzzle.hpp"

#include <algorithm>

namespace stepbase {

BoardFlow& StoredDistances::flow() {
  if (!flow_) flow_ = std::make_unique<BoardFlow>(cells());
  return *flow_;
}

std::optional<int> StoredDistances::steps(const Board& source, const Board& target) {
  return table_.steps(table_.index().cells_of(source), table_.index().cells_of(target));
}

std::vector<Move> StoredDistances::solution(const Board& source, const Board& target) {
  return flow().solution(source, target);
}

std::vector<Move> StoredDistances::closer_moves(const Board& source, const Board& target) {
  return flow().closer_moves(source, target);
}

std::string StoredDistances::count(const Board& source, const Board& target, int steps) {
  return flow().count(source, target, steps);
}

bool StoredDistances::list_targets(const Board& source, Range steps,
                                   const Puzzle::TargetVisitor& visit) {
  const BoardIndex& index = table_.index();
  const std::vector<int> row = table_.steps_from(index.cells_of(source));
  const char kind = std::ranges::max(source.spelling());
  for (const StateId id : nearest_first(row)) {
    if (!steps.contains(row[id])) continue;
    State target = index.spell(index.board_at(id));
    std::ranges::replace(target, Board::piece, kind);
    visit(target, row[id]);
  }
  return true;
}

}  // namespace stepbase
