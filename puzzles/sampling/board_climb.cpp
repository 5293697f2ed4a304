#include "puzzles/sampling/board_climb.hpp"

#include <algorithm>
#include <vector>

namespace stepbase {

namespace {

Board wander(Board board, int moves, const CellGraph& cells, Bound& bound, Random& random) {
  constexpr int down_once_in = 4;
  int height = bound.steps_from(board.spelling());
  for (std::optional<Move> back; moves > 0;) {
    const std::vector<Move> legal = cells.legal_moves(board);
    if (legal.empty()) break;
    const Move move = legal[random.below(legal.size())];
    if (move == back && legal.size() > 1) continue;
    Board next = board.after(move);
    const int next_height = bound.steps_from(next.spelling());
    if (next_height <= height && random.below(down_once_in) != 0) continue;
    board = std::move(next);
    height = next_height;
    back = {move.to, move.from};
    --moves;
  }
  return board;
}

}  // namespace

Climb leap_from(const Board& goal, int steps, const CellGraph& cells, Bound& bound,
                const TrySolving& solve, const std::function<bool()>& is_over, Random& random) {
  constexpr int patience = 30;  // leaps that get no farther
  constexpr int most_moves = 24;
  Climb now{goal, 0};
  for (int idle = 0, leap = most_moves; now.steps < steps && idle < patience && !is_over();
       ++idle) {
    const int left = std::min(steps - now.steps, most_moves);
    Board board = wander(now.board, std::min(leap, left + left / 2 + 1), cells, bound, random);
    const std::optional<std::vector<Move>> solution = solve(board);
    const int found = solution ? static_cast<int>(solution->size()) : -1;
    leap = found < now.steps ? std::max(3, leap / 2) : std::min(2 * leap, most_moves);
    if (found < now.steps) continue;
    if (found > now.steps) idle = -1;
    for (int move = 0; move < found - steps; ++move) board = board.after((*solution)[move]);
    now = {std::move(board), std::min(found, steps)};
  }
  return now;
}

Climb climb_from(const Board& goal, int steps, BoardPuzzle& puzzle, Random& random) {
  constexpr int patience = 1000;    // moves tried with no new best
  constexpr int back_once_in = 16;  // which gets it out of a corner
  Climb now{goal, 0};
  Climb best = now;
  for (int tried = 0; best.steps < steps && tried < patience; ++tried) {
    const std::vector<Move> moves = puzzle.legal_moves(now.board);
    if (moves.empty()) break;
    const Board next = now.board.after(moves[random.below(moves.size())]);
    const int next_steps = *puzzle.steps(next);
    if (next_steps < now.steps && random.below(back_once_in) != 0) continue;
    now = {next, next_steps};
    if (now.steps <= best.steps) continue;
    best = now;
    tried = 0;
  }
  return best;
}

}  // namespace stepbase
