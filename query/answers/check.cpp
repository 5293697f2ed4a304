#include "query/answers/check.hpp"

#include "input/queries/solution_file.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/slides.hpp"
#include "puzzles/boards/solve/a_star.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"
#include "puzzles/ladders/word.hpp"
#include "puzzles/ladders/word_edits.hpp"
#include "query/answers/goal_puzzle.hpp"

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

std::vector<Move> moves_of_tile(const Board& board, Tile tile, const CellGraph& cells) {
  return cells.moves_where(board, [&](StateId from, StateId /*to*/) {
    return board.at(cells.places[from]) == tile.kind;
  });
}

// For a step that is no whole board. None if a tile has not exactly one move.
std::optional<Move> move_of(const Board& board, const SolutionStep& step, const CellGraph& cells) {
  if (const Move* move = std::get_if<Move>(&step)) return *move;
  if (const Slide* slide = std::get_if<Slide>(&step)) return slide_on(board, slide->direction);
  const std::vector<Move> moves = moves_of_tile(board, std::get<Tile>(step), cells);
  return moves.size() == 1 ? std::optional(moves[0]) : std::nullopt;
}

std::string why_illegal_on(const Board& board, const SolutionStep& step, const Rule& rule,
                           const CellGraph& cells) {
  if (const Tile* tile = std::get_if<Tile>(&step)) {
    if (!Board::is_piece(tile->kind) || board.count(tile->kind) == 0) {
      return "there is no such tile";
    }
    return moves_of_tile(board, *tile, cells).empty()
               ? "it is not next to an empty cell"
               : "that could be several moves; write the cells, as in a1-b1";
  }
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
    move = *move_of(board, step, cells);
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

// The board that a step leads to; the same one if a move does not take a piece to an empty cell.
State board_after(const State& state, const SolutionStep& step, const CellGraph& cells) {
  if (const State* next = std::get_if<State>(&step)) return *next;
  const Board board = Board::parse(state);
  const std::optional<Move> move = move_of(board, step, cells);
  return !move || why_impossible(board, *move) ? state : board.after(*move).spelling();
}

std::string step_text(const SolutionStep& step) {
  if (const State* state = std::get_if<State>(&step)) return excerpt(*state);
  if (const Slide* slide = std::get_if<Slide>(&step)) return {slide->as_typed};
  if (const Tile* tile = std::get_if<Tile>(&step)) {
    return "tile " + label_of(tile->kind, Labels::decimal);
  }
  const Move move = std::get<Move>(step);
  return formatted("{} {} {} {}", move.from.row + 1, move.from.column + 1, move.to.row + 1,
                   move.to.column + 1);
}

struct Attempt {
  Puzzle& puzzle;
  State source;
  State target;
  std::string rule;  // what a legal step is
  std::vector<StepSyntax> syntaxes;
  std::function<State(const State&, const SolutionStep&)> after;
  std::function<std::string(const State&, const SolutionStep&)> why_illegal;
  std::function<std::optional<int>(const State&)> steps_left;
};

// Where one way of reading a solution leads.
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
  std::optional<State> short_end{};  // where it ends, if the steps are legal but too few
};

std::string shortfall_of(const Attempt& attempt, const State& end) try {
  const std::optional<int> left = attempt.steps_left(end);
  return left ? "; it lacks " + counted(*left, "step") : "; no steps lead there";
} catch (const Error& error) {
  if (error.kind() != Error::Kind::bad_input) throw;
  return "";  // past the search's limit, which leaves the verdict as it is
}

Reading follow(const Attempt& attempt, SolutionFile solution, Verdict start) {
  Reading reading{std::move(start)};
  Verdict& verdict = reading.verdict;
  const auto end = [&](std::optional<std::string> error) {
    if (error) verdict.fault = {std::move(*error), solution.line()};
    reading.last_line = solution.line();
    reading.has_claim = solution.claim().has_value();
    return reading;
  };
  State state = attempt.source;
  try {
    for (bool is_first = true; const std::optional<SolutionStep> step = solution.next();
         is_first = false) {
      if (is_first && *step == SolutionStep(state)) continue;  // the source may be written or not
      State next = attempt.after(state, *step);
      if (!attempt.puzzle.is_move(state, next)) {
        return end(formatted("{} is no legal step from {}: {}; {}", step_text(*step),
                             excerpt(state), attempt.rule, attempt.why_illegal(state, *step)));
      }
      state = std::move(next);
      ++verdict.steps;
    }
  } catch (const Error& error) {
    verdict.unreadable.emplace(cause_of(error), error);
    return end(error.what());
  }
  const std::optional<SolutionFile::Claim>& claim = solution.claim();
  if (claim && !claim->steps && verdict.steps == 0) {
    verdict.says_impossible = !verdict.best;
    return verdict.best ? end("it says that there is no solution, but there is") : end({});
  }
  if (state != attempt.target) {
    reading.short_end = state;
    return end(formatted("it ends at {}, not at the target", excerpt(state)));
  }
  if (!verdict.best) return end("the target is not in the list");
  if (claim && claim->steps != verdict.steps) {
    verdict.fault = {formatted("it has {}, which is not what its first line says",
                               counted(verdict.steps, "step")),
                     claim->line};
  }
  return end({});
}

Verdict judge(const Attempt& attempt, const SolutionText& text) {
  const std::optional<int> best_steps = attempt.puzzle.steps(attempt.source, attempt.target);
  std::optional<Reading> best;
  for (const StepSyntax& syntax : attempt.syntaxes) {
    // A number at the top may be the count of steps, a tile, or the first row of a board.
    for (const bool may_claim : {true, false}) {
      const Reading reading =
          follow(attempt, {text, syntax, may_claim}, {.best = best_steps, .note = syntax.note});
      if (!reading.verdict.fault) return reading.verdict;
      if (!best || reading.is_better_than(*best)) best = reading;
      if (!reading.has_claim) break;
    }
  }
  if (best->short_end) best->verdict.fault->error += shortfall_of(attempt, *best->short_end);
  return best->verdict;
}

// It is only a remark, and so gets a short search.
std::optional<int> steps_left(Answers& answers, const Board& board, const Goal& goal) {
  if (!board.has_kinds()) return BoardFlow(goal.cells()).steps(board, goal.board);
  GoalReader* table = answers.stored_goal_for(goal.board, goal.rule);
  if (table != nullptr) {
    return GoalDistances(*table, goal.board, goal.board).steps(board, goal.board);
  }
  return AStarSearch(goal, {.bytes = 20'000'000}).steps(board, goal.board);
}

}  // namespace

Verdict check_board_solution(Answers& answers, const Board& source, const Board& target,
                             const Rule& rule, LineReader& solution) {
  require_one_set(source, target);
  const SolutionText text(solution);
  return answers.reading([&] {
    BoardPuzzle puzzle(answers.distances_for(source, target, rule));
    const CellGraph cells = rule.cells(source);
    return judge({puzzle, source.spelling(), target.spelling(),
                  formatted("one piece makes one {} move to an empty cell", rule.name()),
                  board_syntaxes(source, rule),
                  [&](const State& state, const SolutionStep& step) {
                    return board_after(state, step, cells);
                  },
                  [&](const State& state, const SolutionStep& step) {
                    return why_illegal_on(Board::parse(state), step, rule, cells);
                  },
                  [&](const State& state) {
                    return steps_left(answers, Board::parse(state), {target, rule});
                  }},
                 text);
  });
}

Verdict check_ladder(Dictionary& dictionary, const State& source, const State& target,
                     LineReader& solution) {
  LadderPuzzle& puzzle = dictionary.puzzle(length_of(source));
  const auto is_word = [&](const State& word) { return puzzle.words().find(word).has_value(); };
  return judge(
      {puzzle,
       source,
       target,
       formatted("a step {} one letter, and gives a word of the list",
                 dictionary.moves() == LadderMoves::edit ? "changes, adds or removes" : "changes"),
       {ladder_syntax(source, dictionary.language(), is_word)},
       [](const State& /*word*/, const SolutionStep& step) { return std::get<State>(step); },
       [&](const State& word, const SolutionStep& step) {
         return why_illegal_in(dictionary, word, std::get<State>(step));
       },
       [&](const State& word) { return puzzle.steps(word, target); }},
      SolutionText(solution));
}

}  // namespace stepbase
