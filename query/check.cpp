#include "query/check.hpp"

#include "base/text.hpp"
#include "input/solution_file.hpp"
#include "puzzles/boards/board_puzzle.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/ladders/word_edits.hpp"

namespace stepbase {
namespace {

// Why a move does not take a piece to an empty cell, if it does not.
std::optional<std::string> why_impossible(const Board& board, Move move) {
  for (const Place place : {move.from, move.to}) {
    if (!board.contains(place)) return place.text() + " is off the board";
    if (board.at(place) == Board::wall) return place.text() + " is a wall";
  }
  if (board.at(move.from) == Board::empty) return "there is no piece at " + move.from.text();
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
  SolutionFile::Syntax syntax;
  std::function<std::string(const State&, const SolutionStep&)> why_illegal;
  std::function<std::optional<int>(const State&)>
      steps_left;  // after which `puzzle` may be invalid
};

std::string shortfall_of(const Attempt& attempt, const State& end) try {
  const std::optional<int> left = attempt.steps_left(end);
  return left ? "; it lacks " + counted(*left, "step") : "; no steps lead there";
} catch (const Error& error) {
  if (error.kind() != Error::Kind::bad_input) throw;
  return "";  // past a live search's limit, which leaves the verdict as it is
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
    verdict.unreadable.emplace(cause_of(error), error);
    return fail(error.what());
  }
  if (state != attempt.target) {
    return fail(formatted("it ends at {}, not at the target{}", excerpt(state),
                          shortfall_of(attempt, state)));
  }
  if (!verdict.best) return fail("the target is not in the list");
  if (solution.count().value_or(verdict.steps) != verdict.steps) {
    return fail(formatted("its first line says {}, but it has {}", *solution.count(),
                          counted(verdict.steps, "step")));
  }
  return verdict;
}

}  // namespace

Verdict check_board_solution(Answers& answers, const Board& source, const Board& target,
                             const Rule& rule, LineReader& solution) {
  require_one_set(source, target);
  // A move, or a bare 4x4 board.
  const auto is_step = [](const std::string& digits) { return digits.size() >= 4; };
  // A table is read for the best steps before any line, and `Answers::board` reads again by itself.
  return answers.reading([&] {
    BoardPuzzle puzzle(answers.distances_for(source, target, rule));
    return follow({puzzle,
                   source.spelling(),
                   target.spelling(),
                   formatted("one piece makes one {} move to an empty cell", rule.name()),
                   {[&](std::string_view text) { return board_step(text, source); }, is_step,
                    /*has_moves=*/true},
                   [&](const State& state, const SolutionStep& step) {
                     return why_illegal_on(Board::parse(state), step, rule);
                   },
                   [&](const State& state) {
                     return answers.board(Board::parse(state), target, rule, {}).steps;
                   }},
                  solution);
  });
}

Verdict check_ladder(Dictionary& dictionary, const State& source, const State& target,
                     LineReader& solution) {
  LadderPuzzle& puzzle = dictionary.puzzle(length_of(source));
  const auto is_step = [&](const std::string& digits) {
    return puzzle.is_move(source, digits) || (is_digits(source) && digits.size() == source.size());
  };
  return follow(
      {puzzle,
       source,
       target,
       formatted("a step {} one letter, and gives a word of the list",
                 dictionary.moves() == LadderMoves::edit ? "changes, adds or removes" : "changes"),
       {[&](std::string_view text) { return dictionary.spell(text); }, is_step},
       [&](const State& word, const SolutionStep& step) {
         return why_illegal_in(dictionary, word, std::get<State>(step));
       },
       [&](const State& word) { return puzzle.steps(word, target); }},
      solution);
}

}  // namespace stepbase
