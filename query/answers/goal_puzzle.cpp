#include "query/answers/goal_puzzle.hpp"

#include <algorithm>
#include <tuple>

#include "puzzles/paths/level_count.hpp"

namespace stepbase {

std::optional<GoalDistances::Renaming> GoalDistances::renaming(const Board& board,
                                                               const Board& goal) {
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

GoalDistances::GoalDistances(GoalReader& table, const Board& anchor, const Board& target)
    : table_(table),
      anchor_(anchor),
      target_(target),
      renaming_(renaming(anchor, table.entry().goal.board).value()),
      back_(renaming(table.entry().goal.board, anchor).value()),
      renamed_(anchor.spelling()) {}

const std::string& GoalDistances::renamed(std::string_view board) {
  std::ranges::transform(board, renamed_.begin(), [&](char symbol) { return renaming_[symbol]; });
  return renamed_;
}

BoardFlow& GoalDistances::flow() {
  if (!flow_) flow_ = std::make_unique<BoardFlow>(cells());
  return *flow_;
}

// A board beside the anchor is one step nearer to the target than the anchor is if a walk down the
// table from the target reaches it, as near if a walk with one level move does, and else one
// farther.
int GoalDistances::steps_from_beside(const Board& board, int from_anchor) {
  const auto slot_of = [&](const Board& end) {
    return *table_.index().slot_of(renamed(end.spelling()));
  };
  if (!walks_) walks_ = walks_down(table_, slot_of(target_), from_anchor);
  if (std::ranges::binary_search(walks_->straight, slot_of(board))) return from_anchor - 1;
  return from_anchor + (std::ranges::binary_search(walks_->bent, slot_of(board)) ? 0 : 1);
}

std::optional<int> GoalDistances::steps(const Board& source, const Board& target) {
  if (target == anchor_) return steps_to_anchor(source.spelling());
  const std::optional<int> to_target = steps_to_anchor(target.spelling());
  if (source == anchor_ || !to_target) return to_target;
  return source.has_kinds() ? steps_from_beside(source, *to_target) : flow().steps(source, target);
}

std::vector<Move> GoalDistances::moves_down(const Board& board) {
  const std::optional<int> steps = steps_to_anchor(board.spelling());
  if (!steps || board == anchor_) return {};
  std::vector<Move> moves = cells().legal_moves(board);
  std::erase_if(moves, [&](Move move) {
    return steps_to_anchor(board.after(move).spelling()) != *steps - 1;
  });
  if (moves.empty()) {
    throw table_.damaged(formatted("no move from {} leads closer", board.spelling()));
  }
  return moves;
}

std::vector<Move> GoalDistances::solution(const Board& source, const Board& target) {
  if (!source.has_kinds()) return flow().solution(source, target);
  const bool is_backwards = target != anchor_;
  Board board = is_backwards ? target : source;
  std::vector<Move> moves;
  for (auto down = moves_down(board); !down.empty(); down = moves_down(board)) {
    board = board.after(down[0]);
    moves.push_back(is_backwards ? Move{down[0].to, down[0].from} : down[0]);
  }
  if (is_backwards) std::ranges::reverse(moves);
  return moves;
}

std::vector<Move> GoalDistances::closer_moves(const Board& source, const Board& target) {
  return source.has_kinds() ? moves_down(source) : flow().closer_moves(source, target);
}

std::string GoalDistances::count(const Board& source, const Board& target, int steps) {
  if (!source.has_kinds()) return flow().count(source, target, steps);
  const State& far = (target == anchor_ ? source : target).spelling();
  return count_by_levels(far, steps, far, [&](const State& state, const auto& visit) {
    const Board board = Board::parse(state);
    for (const Move move : moves_down(board)) visit(board.after(move).spelling());
  });
}

State GoalDistances::board_at(Slot slot) const {
  State board = table_.index().board_at(slot);
  for (char& symbol : board) symbol = back_[symbol];
  return board;
}

bool GoalDistances::list_targets(const Board& /*source*/, Range steps,
                                 const Puzzle::TargetVisitor& visit) {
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
      level.push_back(board_at(found->slot));
    }
    std::ranges::sort(level);
    for (const State& target : level) visit(target, at);
  }
  return true;
}

}  // namespace stepbase
