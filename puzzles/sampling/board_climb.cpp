#include "puzzles/sampling/board_climb.hpp"

#include <vector>

namespace stepbase {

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
