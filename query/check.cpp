#include "query/check.hpp"

#include "input/solution_file.hpp"
#include "puzzles/boards/board_puzzle.hpp"
#include "puzzles/boards/board_search.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/ladders/word_edits.hpp"
#include "query/goal_distances.hpp"

namespace stepbase {
namespace {

// Why a move does not take a piece to an empty cell, if it does not.
std::optional<std::string> why_impossible(const Board& board, Move move) {
  for (const Place place : {move.from, move.to}) {
    if (!board.contains(place)) return place.text() + " is off the board";
    if (board.at(place) == Board::wall) return place.text() + " is a wall";
  }
  if (board.at(move.from) == Board::empty) return "there is no piece at " + move.from.text();
  if (move.from == move.to) return "the piece stays where it is";
  if (board.at(move.to) != Board::empty) return move.to.text() + " is occupied";
  return std::nullopt;
}

std::string why_illegal_on(const Board& board, const SolutionStep& step, const Rule& rule) {
  Move move;
  if (const State* state = std::get_if<State>(&step)) {
    const Board next = Board::parse(*state);
    if (!next.has_shape_of(board)) return "the size or the walls differ";
    if (next == board) return "nothing has moved";
    move = move_between(board.spelling(), *state);
    if (why_impossible(board, move) || board.after(move) != next) {
      return "the boards differ by more than one piece's place";
    }
  } else {
    move = std::get<Move>(step);
  }
  const bool is_by_distance = rule == MoveRule::slide || rule == MoveRule::king;
  return why_impossible(board, move)
      .value_or(formatted("{} is {} from {}", move.to.text(),
                          is_by_distance ? "too far" : "not one move", move.from.text()));
}

std::string why_illegal_in(Dictionary& dictionary, const State& word, const State& next) {
  if (dictionary.moves() == LadderMoves::change && length_of(word) != length_of(next)) {
    return "the length differs";
  }
  if (word == next) return "the word is the same";
  const int letters = least_steps(word, next, dictionary.moves());
  return letters == 1 ? dictionary.why_missing(next) : formatted("{} letters differ", letters);
}

// The state that a step leads to; the same state if a move does not take a piece to an empty cell.
State after(const State& state, const SolutionStep& step) {
  const Move* move = std::get_if<Move>(&step);
  if (move == nullptr) return std::get<State>(step);
  const Board board = Board::parse(state);
  return why_impossible(board, *move) ? state : board.after(*move).spelling();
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
  StepSyntax syntax;
  std::function<std::string(const State&, const SolutionStep&)> why_illegal;
  std::function<std::optional<int>(const State&)> steps_left;
};

std::string shortfall_of(const Attempt& attempt, const State& end) try {
  const std::optional<int> left = attempt.steps_left(end);
  return left ? "; it lacks " + counted(*left, "step") : "; no steps lead there";
} catch (const Damage&) {
  return "";  // the solution is used up, so it cannot be followed again after an update
} catch (const Error& error) {
  if (error.kind() != Error::Kind::bad_input) throw;
  return "";  // past the search's limit, which leaves the verdict as it is
}

Verdict follow(const Attempt& attempt, LineReader& lines) {
  Verdict verdict{.best = attempt.puzzle.steps(attempt.source, attempt.target)};
  const auto fail = [&](std::string error) {
    verdict.fault = {std::move(error), lines.line()};
    return verdict;
  };
  SolutionFile solution(lines, attempt.syntax);
  State state = attempt.source;
  try {
    for (bool is_first = true; const std::optional<SolutionStep> step = solution.next();
         is_first = false) {
      if (is_first && *step == SolutionStep(state)) continue;  // the source may be written or not
      State next = after(state, *step);
      if (!attempt.puzzle.is_move(state, next)) {
        return fail(formatted("{} is no legal step from {}: {}; {}", step_text(*step),
                              excerpt(state), attempt.rule, attempt.why_illegal(state, *step)));
      }
      state = std::move(next);
      ++verdict.steps;
    }
  } catch (const Error& error) {
    if (cause_of(error) == Cause::cannot_read) throw;  // which is not the writer's fault
    verdict.unreadable.emplace(cause_of(error), error);
    return fail(error.what());
  }
  const std::optional<SolutionFile::Claim>& claim = solution.claim();
  if (claim && !claim->steps && verdict.steps == 0) {
    verdict.says_impossible = !verdict.best;
    return verdict.best ? fail("it says that there is no solution, but there is") : verdict;
  }
  if (state != attempt.target) {
    return fail(formatted("it ends at {}, not at the target{}", excerpt(state),
                          shortfall_of(attempt, state)));
  }
  if (!verdict.best) return fail("the target is not in the list");
  if (claim && claim->steps != verdict.steps) {
    verdict.fault = {formatted("it has {}, which is not what its first line says",
                               counted(verdict.steps, "step")),
                     claim->line};
  }
  return verdict;
}

// It is only a remark, and so gets a short search.
std::optional<int> steps_left(Answers& answers, const Board& board, const Goal& goal) {
  if (!board.has_kinds()) return BoardFlow(goal.cells()).steps(board, goal.board);
  GoalReader* table = answers.stored_goal_for(goal.board, goal.rule);
  if (table != nullptr) {
    return GoalDistances(*table, goal.board, goal.board).steps(board, goal.board);
  }
  return BoardSearch(goal, {.bytes = 20'000'000}).steps(board, goal.board);
}

}  // namespace

Verdict check_board_solution(Answers& answers, const Board& source, const Board& target,
                             const Rule& rule, LineReader& solution) {
  require_one_set(source, target);
  // A table is first read for the best steps, before any line.
  return answers.reading([&] {
    BoardPuzzle puzzle(answers.distances_for(source, target, rule));
    return follow({puzzle, source.spelling(), target.spelling(),
                   formatted("one piece makes one {} move to an empty cell", rule.name()),
                   board_syntax(source),
                   [&](const State& state, const SolutionStep& step) {
                     return why_illegal_on(Board::parse(state), step, rule);
                   },
                   [&](const State& state) {
                     return steps_left(answers, Board::parse(state), {target, rule});
                   }},
                  solution);
  });
}

Verdict check_ladder(Dictionary& dictionary, const State& source, const State& target,
                     LineReader& solution) {
  LadderPuzzle& puzzle = dictionary.puzzle(length_of(source));
  const auto is_word = [&](const State& word) { return puzzle.words().find(word).has_value(); };
  return follow(
      {puzzle, source, target,
       formatted("a step {} one letter, and gives a word of the list",
                 dictionary.moves() == LadderMoves::edit ? "changes, adds or removes" : "changes"),
       ladder_syntax(source, dictionary.language(), is_word),
       [&](const State& word, const SolutionStep& step) {
         return why_illegal_in(dictionary, word, std::get<State>(step));
       },
       [&](const State& word) { return puzzle.steps(word, target); }},
      solution);
}

}  // namespace stepbase
