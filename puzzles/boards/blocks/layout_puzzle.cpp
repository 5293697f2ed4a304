#include "puzzles/boards/blocks/layout_puzzle.hpp"

#include <algorithm>
#include <utility>

#include "base/activity.hpp"
#include "puzzles/boards/model/rigid_pieces.hpp"
#include "puzzles/paths/room.hpp"

namespace stepbase {

std::vector<Move> moves_under(const Rule& rule, const CellGraph& cells, const Board& board) {
  return rule.rigid() ? rigid_moves(board, *rule.rigid()) : cells.legal_moves(board);
}

LayoutLevels::Poll poll_for(Allowance& allowance, const Board& source, const Goal& goal,
                            std::function<std::string()> finding) {
  return [&allowance, source, goal, finding = std::move(finding)](std::uint64_t bytes) {
    if (allowance.covers(bytes)) return;
    Settings table = Goal{source, goal.rule}.settings_for("goal");
    table.push_back({"target", goal.board.spelling()});
    throw allowance.refusal(finding(), table);
  };
}

LayoutTable searched_table(const Board& source, const Goal& goal, SearchLimits limits) {
  LayoutSpace space(source, goal);
  Allowance allowance(limits);
  const auto records = std::make_shared<const std::string>(LayoutTable::records_from(
      space, source,
      poll_for(allowance, source, goal, [] { return "there are too many boards to list"; })));
  return {std::move(space), records};
}

std::optional<int> TableLayoutPuzzle::steps(const Board& source) {
  const std::optional<std::uint64_t> record = table_.find(source);
  return record ? std::optional(table_.steps_at(*record)) : std::nullopt;
}

std::vector<Move> TableLayoutPuzzle::closer_moves(const Board& source) {
  std::vector<Move> moves = LayoutPuzzle::closer_moves(source);
  if (moves.empty() && steps(source) > 0) {
    throw storage_error("in the table, no move from {} leads closer; run `stepbase-gen verify`",
                        source.spelling());
  }
  return moves;
}

void TableLayoutPuzzle::for_each_around(Range steps, const StateVisitor& visit) {
  std::vector<std::pair<int, State>> boards;
  const std::size_t bytes = sizeof boards[0] + space().goal().board.spelling().size();
  for (auto record = table_.next_with(steps, 0); record;
       record = table_.next_with(steps, *record + 1)) {
    if (boards.size() * bytes > max_held_bytes) {
      throw bad_input(
          "sorting these targets is past the limit of 1 GB; ask for fewer steps at a time");
    }
    boards.emplace_back(table_.steps_at(*record), table_.board_at(*record).spelling());
  }
  std::ranges::sort(boards);
  for (const auto& [distance, board] : boards) visit(board, distance);
}

LiveLayoutPuzzle::LiveLayoutPuzzle(const Board& source, const Goal& goal, SearchLimits limits)
    : LayoutPuzzle(goal),
      source_(source),
      space_(source, goal),
      allowance_(limits),
      poll_(poll_for(allowance_, source, goal, [this] {
        const std::optional<StateId> solved = levels_->first_solved();
        return solved ? "the board needs " + counted(levels_->depth_of(*solved), "step") +
                            ", but the rest takes more"
                      : "the board needs at least " + counted(levels_->depth() + 1, "step");
      })) {}

std::optional<StateId> LiveLayoutPuzzle::solve(const Board& board) {
  const LayoutSpace::Key key = space_.key_of(board).value();
  if (!levels_ || levels_->find(key.data()) != 0U) {
    levels_.emplace(space_, key);
    steps_.clear();
  }
  const Activity searching("searching");
  if (space_.can_be_solved()) levels_->search({.stops_if_solved = true}, poll_);
  return levels_->first_solved();
}

int LiveLayoutPuzzle::steps_within(int depth, StateId id) {
  levels_->search({.depth = depth}, poll_);
  if (steps_.size() != levels_->size()) steps_ = levels_->steps_to_target(poll_);
  return steps_[id];
}

// A way of n steps from a board at depth d never goes deeper than d + n.
bool LiveLayoutPuzzle::is_within(const Board& board, int most_steps) {
  const std::optional<StateId> id =
      levels_ ? levels_->find(space_.key_of(board).value().data()) : std::nullopt;
  const std::optional<StateId> solved = levels_ ? levels_->first_solved() : std::nullopt;
  if (!id || !solved) return LayoutPuzzle::is_within(board, most_steps);
  const int depth = levels_->depth_of(*id);
  const int par = levels_->depth_of(*solved);
  if (depth + most_steps < par) return false;  // or the source would have a shorter solution
  return steps_within(depth + most_steps, *id) <= most_steps;
}

std::optional<int> LiveLayoutPuzzle::steps(const Board& board) {
  const LayoutSpace::Key key = space_.key_of(board).value();
  if (levels_ && levels_->first_solved()) {
    const int par = levels_->depth_of(*levels_->first_solved());
    if (levels_->depth() == 0) levels_->search({.depth = 1}, poll_);
    const std::optional<StateId> id = levels_->find(key.data());
    if (id == 0U) return par;
    const int depth = id ? levels_->depth_of(*id) : INT32_MAX;
    if (depth == 1 && is_within(board, par - 1)) return par - 1;
    if (depth == 1) return is_within(board, par) ? par : par + 1;
    if (depth <= par && is_within(board, par - depth)) return par - depth;
  } else if (levels_ && levels_->is_whole() && levels_->find(key.data())) {
    return std::nullopt;  // the source can reach it, and has no solution
  }
  const std::optional<StateId> solved = solve(board);
  return solved ? std::optional(levels_->depth_of(*solved)) : std::nullopt;
}

std::vector<Move> LiveLayoutPuzzle::solution(const Board& board) {
  const std::optional<StateId> solved = solve(board);
  return solved ? levels_->moves_to(*solved, board) : std::vector<Move>();
}

void LiveLayoutPuzzle::for_each_around(Range steps, const StateVisitor& visit) {
  TableLayoutPuzzle(searched_table(source_, space_.goal(), allowance_.limits()), Via::live)
      .for_each_around(steps, visit);
}

}  // namespace stepbase
