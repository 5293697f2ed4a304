#include "query/answers/goal_puzzle.hpp"

#include <algorithm>
#include <tuple>

#include "puzzles/paths/room.hpp"
#include "query/answers/goal_walks.hpp"

namespace stepbase {

GoalPuzzle::GoalPuzzle(GoalReader& table, const Board& target)
    : CellPuzzle(target),
      table_(table),
      match_(GoalMatch::first({target, table.entry().goal.rule}, table.entry().goal).value()),
      spelling_(table.entry().goal.board.spelling()) {
  if (match_.is_turned()) turned_cells_ = table.entry().goal.rule.cells(target);
}

const std::string& GoalPuzzle::as_stored(const Board& board) {
  match_.spell_as_other(board, spelling_);
  return spelling_;
}

std::vector<Move> GoalPuzzle::closer_moves(const Board& source) {
  std::vector<Move> moves = CellPuzzle::closer_moves(source);
  if (moves.empty() && steps(source) && !is_solved(source)) {
    throw table_.damaged(formatted("no move from {} leads closer", source.spelling()));
  }
  return moves;
}

// A board beside the target is one step nearer to the other than the target is if a walk down the
// table from the other reaches it, as near if a walk with one level move does, and else one
// farther.
BoardPuzzle::StepsOf GoalPuzzle::steps_from_beside(const Board& other) {
  const std::optional<int> between = steps(other);
  if (!between) return [](const Board& /*board*/) { return std::nullopt; };
  return [this, between, ends = walks_down(table_, *slot_of(other), *between)](const Board& board) {
    if (std::ranges::binary_search(ends.straight, *slot_of(board))) return *between - 1;
    return *between + (std::ranges::binary_search(ends.bent, *slot_of(board)) ? 0 : 1);
  };
}

Board GoalPuzzle::board_at(Slot slot) const {
  return match_.as_own(table_.index().board_at(slot), target());
}

void GoalPuzzle::for_each_around(Range steps, const StateVisitor& visit) {
  const Distribution& sizes = table_.entry().pairs.steps;
  steps = steps.shared_with({0, sizes.diameter()});
  for (int at = steps.first; at <= steps.last; ++at) {
    if (sizes.at(at) * (sizeof(State) + spelling_.size()) <= max_held_bytes) continue;
    throw bad_input(
        "sorting these targets is past the limit of 1 GB; the SQL table goal_distances lists them "
        "unsorted");
  }
  std::vector<State> level;
  for (int at = steps.first; at <= steps.last; ++at) {
    level.clear();
    level.reserve(sizes.at(at));
    for (auto found = table_.find(0, {at, at}); found;
         found = table_.find(found->slot + 1, {at, at})) {
      level.push_back(board_at(found->slot).spelling());
    }
    std::ranges::sort(level);
    for (const State& board : level) visit(board, at);
  }
}

}  // namespace stepbase
