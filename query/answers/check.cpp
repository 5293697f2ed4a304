#include "query/answers/check.hpp"

#include "input/queries/solution_file.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/slides.hpp"
#include "puzzles/boards/model/target.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/ladders/word_edits.hpp"
#include "query/answers/rigid_steps.hpp"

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

std::vector<Move> moves_of_tile(const Board& board, Tile tile, BoardPuzzle& puzzle) {
  std::vector<Move> moves = puzzle.legal_moves(board);
  std::erase_if(moves, [&](Move move) { return board.at(move.from) != tile.kind; });
  return moves;
}

// The move that a step names, legal or not. None if a tile has not exactly one, or a board is not
// this one with a piece in another place.
std::optional<Move> move_of(const Board& board, const SolutionStep& step, BoardPuzzle& puzzle) {
  if (const Move* move = std::get_if<Move>(&step)) return *move;
  if (const Slide* slide = std::get_if<Slide>(&step)) return slide_on(board, slide->direction);
  if (const Tile* tile = std::get_if<Tile>(&step)) {
    const std::vector<Move> moves = moves_of_tile(board, *tile, puzzle);
    return moves.size() == 1 ? std::optional(moves[0]) : std::nullopt;
  }
  const Board& next = std::get<Board>(step);
  if (!next.has_shape_of(board)) return std::nullopt;
  const Move move = move_between(board.spelling(), next.spelling());
  return why_impossible(board, move) || board.after(move) != next ? std::nullopt
                                                                  : std::optional(move);
}

std::string why_illegal_on(const Board& board, const SolutionStep& step, const Rule& rule,
                           BoardPuzzle& puzzle) {
  if (const Tile* tile = std::get_if<Tile>(&step)) {
    if (!Board::is_piece(tile->kind) || board.count(tile->kind) == 0) {
      return "there is no such tile";
    }
    return moves_of_tile(board, *tile, puzzle).empty()
               ? "it is not next to an empty cell"
               : "that could be several moves; write the cells, as in a1-b1";
  }
  if (const Board* next = std::get_if<Board>(&step)) {
    if (!next->has_shape_of(board)) return "the size or the walls differ";
    if (*next == board) return "nothing has moved";
    if (!move_of(board, step, puzzle)) return "the boards differ by more than one piece's place";
  }
  const Move move = *move_of(board, step, puzzle);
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

std::string step_text(const SolutionStep& step) {
  if (const State* state = std::get_if<State>(&step)) return excerpt(*state);
  if (const Board* board = std::get_if<Board>(&step)) return excerpt(board->spelling());
  if (const Slide* slide = std::get_if<Slide>(&step)) return {slide->as_typed};
  if (const Tile* tile = std::get_if<Tile>(&step)) {
    return "tile " + label_of(tile->kind, Labels::decimal);
  }
  if (const CarShift* shift = std::get_if<CarShift>(&step)) {
    return formatted("{}{:+}", shift->car, shift->cells);
  }
  const Move move = std::get<Move>(step);
  if (move.piece != 0) return move.text();
  return formatted("{} {} {} {}", move.from.row + 1, move.from.column + 1, move.to.row + 1,
                   move.to.column + 1);
}

template <typename Position, typename Step>
struct Attempt {
  Puzzle<Position, Step>& puzzle;
  Position source;
  std::string rule;  // what a legal step is
  std::vector<StepSyntax> syntaxes;
  std::function<std::optional<Step>(const Position&, const SolutionStep&)> move_of;
  std::function<std::string(const Position&, const SolutionStep&)> why_illegal;
};

// Where one way of reading a solution leads.
template <typename Position>
struct Reading {
  [[nodiscard]] bool is_better_than(const Reading& other) const {
    const auto merit = [](const Reading& one) {
      return std::tuple(one.last_line, !one.verdict.unreadable, one.verdict.steps);
    };
    return merit(*this) > merit(other);
  }

  Verdict verdict;
  std::uint64_t last_line = 0;  // that was read
  bool has_claim = false;
  std::optional<Position> short_end{};  // where it ends, if the steps are legal but too few
};

template <typename Position, typename Step>
std::string shortfall_of(Puzzle<Position, Step>& puzzle, const Position& end) try {
  const std::optional<int> left = puzzle.steps(end);
  return left ? "; it lacks " + counted(*left, "step") : "; no steps lead there";
} catch (const Error& error) {
  if (error.kind() != Error::Kind::bad_input) throw;
  return "";  // past the search's limit, which leaves the verdict as it is
}

template <typename Position, typename Step>
Reading<Position> follow(const Attempt<Position, Step>& attempt, SolutionFile solution,
                         Verdict start) {
  Reading<Position> reading{std::move(start)};
  Verdict& verdict = reading.verdict;
  const auto end = [&](std::optional<std::string> error) {
    if (error) verdict.fault = {std::move(*error), solution.line()};
    reading.last_line = solution.line();
    reading.has_claim = solution.claim().has_value();
    return reading;
  };
  Position state = attempt.source;
  try {
    for (bool is_first = true; const std::optional<SolutionStep> step = solution.next();
         is_first = false) {
      if (is_first && *step == SolutionStep(state)) continue;  // the source may be written or not
      const std::optional<Step> move = attempt.move_of(state, *step);
      if (!move || std::ranges::count(attempt.puzzle.legal_moves(state), *move) == 0) {
        return end(formatted("{} is no legal step from {}: {}; {}", step_text(*step),
                             excerpt(spelling_of(state)), attempt.rule,
                             attempt.why_illegal(state, *step)));
      }
      state = after(state, *move);
      ++verdict.steps;
    }
  } catch (const Error& error) {
    verdict.unreadable.emplace(cause_of(error), error);
    return end(error.what());
  }
  const std::optional<SolutionFile::Claim>& claim = solution.claim();
  if (claim && !claim->steps && verdict.steps == 0) {
    verdict.says_impossible = true;
    return end({});
  }
  if (!attempt.puzzle.is_solved(state)) {
    if (solution.line() == 0) return end("no solution was given");
    reading.short_end = state;
    return end(formatted("it ends at {}, not at the target", excerpt(spelling_of(state))));
  }
  if (claim && claim->steps != verdict.steps) {
    verdict.fault = {formatted("it has {}, which is not what its first line says",
                               counted(verdict.steps, "step")),
                     claim->line};
  }
  return end({});
}

template <typename Position, typename Step>
Verdict judge(const Attempt<Position, Step>& attempt, const SolutionText& text) {
  std::optional<Reading<Position>> best;
  for (const StepSyntax& syntax : attempt.syntaxes) {
    // A number at the top may be the count of steps, a tile, or the first row of a board.
    for (const bool may_claim : {true, false}) {
      const Reading<Position> reading =
          follow(attempt, {text, syntax, may_claim}, {.note = syntax.note});
      if (!reading.verdict.fault) return reading.verdict;
      if (!best || reading.is_better_than(*best)) best = reading;
      if (!reading.has_claim) break;
    }
  }
  if (best->short_end) best->verdict.fault->error += shortfall_of(attempt.puzzle, *best->short_end);
  return best->verdict;
}

// For a verdict on the steps alone.
void compare_with_best(Verdict& verdict, std::optional<int> best, const SolutionText& text) {
  verdict.best = best;
  if (verdict.fault || verdict.says_impossible != best.has_value()) return;
  verdict.fault = {
      best ? "it says that there is no solution, but there is" : "the target is not in the list",
      text.last_line};
  verdict.says_impossible = false;
}

}  // namespace

// Beside a fault the best is only a remark, and is not worth more than a second.
const BoardChecker::Best& BoardChecker::best_of(const Board& source, const Goal& goal,
                                                bool is_needed) {
  constexpr std::size_t most_known = 10'000;
  if (known_.size() > most_known) known_.clear();
  Best& best = known_[{source.spelling(), goal.board.spelling()}];
  if (best.is_final || (best.limit && !is_needed)) return best;
  try {
    const Request request{.most_seconds = is_needed ? std::nullopt : std::optional(1.0)};
    best = {.steps = answers_.boards.answer(source, goal, request).steps, .is_final = true};
  } catch (const Error& error) {
    if (!is_past_search_limit(error)) throw;
    best = {.limit = prefixed("", error), .is_final = is_needed};
  }
  return best;
}

Verdict BoardChecker::check(const Board& source, const Goal& goal, const SolutionText& solution) {
  require_pair(source, goal);
  const std::optional<RigidRule> rigid = goal.rule.rigid();
  Verdict verdict = answers_.tables.reading([&] {
    // Its steps only say how far short a solution falls.
    const std::unique_ptr<BoardPuzzle> puzzle = answers_.boards.quick_puzzle_for(source, goal);
    const Attempt<Board, Move> attempt{
        *puzzle,
        source,
        rigid ? what_a_step_is(*rigid)
              : formatted("one piece makes one {} move to an empty cell", goal.rule.name()),
        board_syntaxes(source, goal.rule),
        [&](const Board& board, const SolutionStep& step) {
          return rigid ? rigid_move_of(board, step) : move_of(board, step, *puzzle);
        },
        [&](const Board& board, const SolutionStep& step) {
          return rigid ? why_no_rigid_step(board, step, *rigid)
                       : why_illegal_on(board, step, goal.rule, *puzzle);
        }};
    return judge(attempt, solution);
  });
  const Best& best = best_of(source, goal, !verdict.fault);
  if (best.limit && verdict.says_impossible) throw CausedError(*best.limit);
  verdict.is_best_known = !best.limit;
  if (verdict.is_best_known) compare_with_best(verdict, best.steps, solution);
  return verdict;
}

Verdict check_ladder(Dictionary& dictionary, const State& source, const State& target,
                     const SolutionText& solution) {
  Ladders& ladders = dictionary.ladders(length_of(source));
  LadderPuzzle puzzle(ladders, target);
  const auto is_word = [&](const State& word) { return ladders.words().find(word).has_value(); };
  const Attempt<State, State> attempt{
      puzzle,
      source,
      formatted("a step {} one letter, and gives a word of the list",
                dictionary.moves() == LadderMoves::edit ? "changes, adds or removes" : "changes"),
      {ladder_syntax(source, dictionary.language(), is_word)},
      [](const State& /*word*/, const SolutionStep& step) { return std::get<State>(step); },
      [&](const State& word, const SolutionStep& step) {
        return why_illegal_in(dictionary, word, std::get<State>(step));
      }};
  Verdict verdict = judge(attempt, solution);
  compare_with_best(verdict, puzzle.steps(source), solution);
  return verdict;
}

}  // namespace stepbase
