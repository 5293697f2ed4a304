#include "query/check.hpp"

#include "input/solution_file.hpp"
#include "puzzles/boards/board_puzzle.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

// The state that a step leads to; the same state if a move does not take a piece to an empty cell.
State after(const State& state, const SolutionStep& step) {
  const Move* move = std::get_if<Move>(&step);
  if (move == nullptr) return std::get<State>(step);
  const Board board = Board::parse(state);
  const bool is_possible = board.contains(move->from) && board.contains(move->to) &&
                           Board::is_piece(board.at(move->from)) &&
                           board.at(move->to) == Board::empty;
  return is_possible ? board.after(*move).spelling() : state;
}

std::string step_text(const SolutionStep& step) {
  const Move* move = std::get_if<Move>(&step);
  if (move == nullptr) return excerpt(std::get<State>(step));
  return formatted("{} {} {} {}", move->from.row + 1, move->from.column + 1, move->to.row + 1,
                   move->to.column + 1);
}

struct Attempt {
  Puzzle& puzzle;
  State source;
  State target;
  std::string rule;  // what a legal step is
  std::function<std::optional<SolutionStep>()> next_step;
};

Verdict follow(const Attempt& attempt, const LineReader& lines) {
  Verdict verdict{.best = attempt.puzzle.steps(attempt.source, attempt.target)};
  const auto fail = [&](std::string error) {
    verdict.fault = {std::move(error), lines.line()};
    return verdict;
  };
  State state = attempt.source;
  for (bool is_first = true; const std::optional<SolutionStep> step = attempt.next_step();
       is_first = false) {
    if (is_first && *step == SolutionStep(state)) continue;  // the source may be written or not
    State next = after(state, *step);
    if (!attempt.puzzle.is_move(state, next)) {
      return fail(formatted("{} is no legal step from {}: {}", step_text(*step), excerpt(state),
                            attempt.rule));
    }
    state = std::move(next);
    ++verdict.steps;
  }
  if (state != attempt.target) {
    return fail(formatted("it ends at {}, not at the target", excerpt(state)));
  }
  if (!verdict.best) return fail("the target is not in the list");
  return verdict;
}

}  // namespace

Verdict check_board_solution(Answers& answers, const Board& source, const Board& target,
                             const Rule& rule, LineReader& solution) {
  require_one_set(source, target);
  // A table is read only for the best steps, before any line.
  return answers.reading([&] {
    BoardPuzzle puzzle(answers.distances_for(source, target, rule));
    return follow({puzzle, source.spelling(), target.spelling(),
                   formatted("one piece makes one {} move to an empty cell", rule.name()),
                   [&] { return next_board_step(solution, source); }},
                  solution);
  });
}

Verdict check_ladder(Dictionary& dictionary, const State& source, const State& target,
                     LineReader& solution) {
  return follow(
      {dictionary.puzzle(length_of(source)), source, target,
       formatted("a step {} one letter, and gives a word of the list",
                 dictionary.moves() == LadderMoves::edit ? "changes, adds or removes" : "changes"),
       [&] { return next_ladder_step(solution, dictionary.language()); }},
      solution);
}

}  // namespace stepbase
