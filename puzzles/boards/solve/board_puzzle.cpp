#include "puzzles/boards/solve/board_puzzle.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "puzzles/boards/solve/board_levels.hpp"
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

std::optional<int> BoardPuzzle::steps(const State& source, const State& target) {
  return distances_.steps(Board::parse(source), Board::parse(target));
}

std::vector<State> BoardPuzzle::path(const State& source, const State& target) {
  Board board = Board::parse(source);
  const std::vector<Move> moves = distances_.solution(board, Board::parse(target));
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
  return std::ranges::count(distances_.cells().legal_moves(board), move) > 0 &&
         board.after(move).spelling() == to;
}

std::vector<State> BoardPuzzle::next_states(const State& state) {
  const Board board = Board::parse(state);
  return states_after(board, distances_.cells().legal_moves(board));
}

std::vector<State> BoardPuzzle::closer_states(const State& state, const State& target) {
  const Board board = Board::parse(state);
  return states_after(board, distances_.closer_moves(board, Board::parse(target)));
}

std::string BoardPuzzle::count(const State& source, const State& target, int steps) {
  return distances_.count(Board::parse(source), Board::parse(target), steps);
}

void BoardPuzzle::for_each_target(const State& source, Range steps, const TargetVisitor& visit) {
  const Board board = Board::parse(source);
  if (distances_.list_targets(board, steps, visit)) return;
  // Nothing is visited until all is known to fit, so that a refusal follows no partial list.
  BoardLevels levels(board, distances_.cells());
  if (!levels.search_to(steps.last, room_for(source))) {
    throw bad_input(
        "listing these targets with no table is past the limit of {} states of this size after {}",
        with_commas(room_for(source)), counted(levels.farthest(), "step"));
  }
  for (int level = steps.first; level <= levels.farthest(); ++level) {
    for (const std::string_view target : levels.level(level)) visit(State(target), level);
  }
}

}  // namespace stepbase
