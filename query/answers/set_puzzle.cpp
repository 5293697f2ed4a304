#include "query/answers/set_puzzle.hpp"

#include <algorithm>

namespace stepbase {

void SetPuzzle::for_each_around(Range steps, const StateVisitor& visit) {
  const BoardIndex& index = table_.index();
  const std::vector<int> row = table_.steps_from(index.cells_of(target()));
  const char kind = std::ranges::max(target().spelling());
  for (const StateId id : nearest_first(row)) {
    if (!steps.contains(row[id])) continue;
    State board = index.spell(index.board_at(id));
    std::ranges::replace(board, Board::piece, kind);
    visit(board, row[id]);
  }
}

}  // namespace stepbase
