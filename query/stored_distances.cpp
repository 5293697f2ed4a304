#include "query/stored_distances.hpp"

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

std::vector<CellLink> StoredDistances::solution_links(const Board& source, const Board& target) {
  return flow().solution_links(source, target);
}

bool StoredDistances::list_targets(const Board& source, const Puzzle::TargetVisitor& visit) {
  const BoardIndex& index = table_.index();
  const std::vector<int> steps = table_.steps_from(index.cells_of(source));
  for (const StateId id : nearest_first(steps)) visit(index.spell(index.board_at(id)), steps[id]);
  return true;
}

}  // namespace stepbase
