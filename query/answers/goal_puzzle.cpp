#include "query/answers/goal_puzzle.hpp"

#include <algorithm>
#include <tuple>

#include "puzzles/paths/room.hpp"
#include "query/answers/goal_walks.hpp"

namespace stepbase {

std::optional<GoalPuzzle::Renaming> GoalPuzzle::renaming(const Board& board, const Board& goal) {
  if (board.spelling().size() != goal.spelling().size()) return std::nullopt;
  Renaming names{};
  Renaming back{};
  for (std::size_t at = 0; at < goal.spelling().size(); ++at) {
    const char own = board.spelling()[at];
    const char due = goal.spelling()[at];
    if (own != due && (!Board::is_piece(own) || !Board::is_piece(due))) return std::nullopt;
    if (names[own] == 0 && back[due] == 0) std::tie(names[own], back[due]) = std::pair(due, own);
    if (names[own] != due) return std::nullopt;
  }
  return names;
}

GoalPuzzle::GoalPuzzle(GoalReader& table, const Board& target)
    : CellPuzzle(target),
      table_(table),
      renaming_(renaming(target, table.entry().goal.board).value()),
      back_(renaming(table.entry().goal.board, target).value()),
      renamed_(target.spelling()) {}

const std::string& GoalPuzzle::renamed(const Board& board) {
  std::ranges::transform(board.spelling(), renamed_.begin(),
                         [&](char symbol) { return renaming_[symbol]; });
  return renamed_;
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
  const auto slot_of = [this](const Board& board) {
    return *table_.index().slot_of(renamed(board));
  };
  return [=, ends = walks_down(table_, slot_of(other), *between)](const Board& board) {
    if (std::ranges::binary_search(ends.straight, slot_of(board))) return *between - 1;
    return *between + (std::ranges::binary_search(ends.bent, slot_of(board)) ? 0 : 1);
  };
}

Board GoalPuzzle::board_at(Slot slot) const {
  State board = table_.index().board_at(slot);
  for (char& symbol : board) symbol = back_[symbol];
  return target().rearranged(std::move(board));
}

void GoalPuzzle::for_each_around(Range steps, const StateVisitor& visit) {
  const Distribution& sizes = table_.entry().pairs.steps;
  steps = steps.shared_with({0, sizes.diameter()});
  for (int at = steps.first; at <= steps.last; ++at) {
    if (sizes.at(at) * (sizeof(State) + renamed_.size()) <= max_held_bytes) continue;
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
