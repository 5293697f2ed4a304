#include "query/board_puzzle.hpp"

#include <algorithm>

#include "puzzles/paths/solutions.hpp"

namespace stepbase {
namespace {

std::vector<State> states_after(const Board& board, const std::vector<Move>& moves) {
  std::vector<State> states;
  states.reserve(moves.size());
  for (const Move move : moves) states.push_back(board.after(move).spelling());
  return states;
}

}  // namespace

BoardPuzzle::BoardPuzzle(Board like, MoveRule rule, SetReader* table)
    : like_(std::move(like)), rule_(rule), table_(table) {}

bool BoardPuzzle::covers(const Board& board, MoveRule rule) const {
  return rule == rule_ && board.pieces() == like_.pieces() && board.has_shape_of(like_);
}

BoardFlow& BoardPuzzle::flow() {
  if (!flow_) flow_ = std::make_unique<BoardFlow>(CellGraph::of_rectangle(like_, rule_));
  return *flow_;
}

std::optional<int> BoardPuzzle::steps(const Board& source, const Board& target) {
  if (table_ == nullptr) return flow().steps(source, target);
  return table_->steps(table_->index().cells_of(source), table_->index().cells_of(target));
}

std::optional<int> BoardPuzzle::steps(const State& source, const State& target) {
  return steps(Board::parse(source), Board::parse(target));
}

std::vector<State> BoardPuzzle::path(const State& source, const State& target) {
  Board board = Board::parse(source);
  const std::vector<Move> moves = flow().solution(board, Board::parse(target));
  if (moves.empty() && source != target) return {};
  require_room(moves.size() + 1, source, "this path");
  std::vector<State> path{source};
  for (const Move move : moves) {
    board = board.after(move);
    path.push_back(board.spelling());
  }
  return path;
}

bool BoardPuzzle::is_move(const State& from, const State& to) {
  if (from.size() != to.size()) return false;
  const Board board = Board::parse(from);
  const Move move = move_between(from, to);
  return std::ranges::count(flow().cells().legal_moves(board), move) > 0 &&
         board.after(move).spelling() == to;
}

std::vector<State> BoardPuzzle::next_states(const State& state) {
  const Board board = Board::parse(state);
  return states_after(board, flow().cells().legal_moves(board));
}

std::vector<State> BoardPuzzle::closer_states(const State& state, const State& target) {
  const Board board = Board::parse(state);
  return states_after(board, flow().closer_moves(board, Board::parse(target)));
}

void BoardPuzzle::for_each_target(const State& source, const TargetVisitor& visit) {
  if (table_ == nullptr) return search_targets(*this, source, visit);
  const BoardIndex& index = table_->index();
  const std::vector<int> steps = table_->steps_from(index.cells_of(Board::parse(source)));
  for (const StateId id : nearest_first(steps)) visit(index.spell(index.board_at(id)), steps[id]);
}

}  // namespace stepbase
