#include "cli/terminal.hpp"
#include "input/solution_file.hpp"
#include "puzzles/boards/board_puzzle.hpp"
#include "puzzles/boards/move_rule.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/answer_printer.hpp"

namespace stepbase {
namespace {

struct Verdict {
  std::optional<int> best{};
  std::int64_t steps = 0;  // that were legal
  std::string error{};     // about the next step, if the solution is not valid
  std::uint64_t line = 0;

  [[nodiscard]] bool is_optimal() const { return error.empty() && steps == best; }
};

// The state that a step leads to; the same state if a move does not take a piece to an empty cell.
State after(const State& state, const SolutionStep& step) {
  const Move* move = std::get_if<Move>(&step);
  if (move == nullptr) return std::get<State>(step);
  const Board board = Board::parse(state);
  const bool is_possible = board.contains(move->from) && board.contains(move->to) &&
                           board.at(move->from) == Board::piece &&
                           board.at(move->to) == Board::empty;
  return is_possible ? board.after(*move).spelling() : state;
}

std::string step_text(const SolutionStep& step) {
  const Move* move = std::get_if<Move>(&step);
  if (move == nullptr) return excerpt(std::get<State>(step));
  return formatted("{} {} {} {}", move->from.row + 1, move->from.column + 1, move->to.row + 1,
                   move->to.column + 1);
}

struct Task {
  Puzzle& puzzle;
  State source;
  State target;
  std::string rule;  // what a legal step is
  std::function<std::optional<SolutionStep>()> next_step;
};

Verdict follow(const Task& task, const LineReader& lines) {
  Verdict verdict{.best = task.puzzle.steps(task.source, task.target)};
  State state = task.source;
  for (bool is_first = true; const std::optional<SolutionStep> step = task.next_step();
       is_first = false) {
    if (is_first && *step == SolutionStep(state)) continue;  // the source may be written or not
    State next = after(state, *step);
    if (!task.puzzle.is_move(state, next)) {
      verdict.error =
          formatted("{} is no legal step from {}: {}", step_text(*step), excerpt(state), task.rule);
      break;
    }
    state = std::move(next);
    ++verdict.steps;
  }
  verdict.line = lines.line();
  if (verdict.error.empty() && state != task.target) {
    verdict.error = formatted("it ends at {}, not at the target", excerpt(state));
  } else if (verdict.error.empty() && !verdict.best) {
    verdict.error = "the target is not in the list";
  }
  return verdict;
}

Verdict check(const Arguments& arguments) {
  const PuzzleKind kind = puzzle_kind(arguments);
  LineReader lines(arguments.text("solution"), input_options(arguments));
  if (kind == PuzzleKind::ladder) {
    const State source = normal_word(arguments.operands[1]);
    ChosenWords words(arguments, length_of(source));
    return follow(
        {words.dictionary().puzzle(length_of(source)), source, normal_word(arguments.operands[2]),
         "a step changes one letter, and gives a word of the list",
         [&] { return next_ladder_step(lines); }},
        lines);
  }
  const Board source = Board::parse(arguments.operands[1]);
  const Board target = Board::parse(arguments.operands[2]);
  require_one_set(source, target);
  const MoveRule rule = rule_of(arguments);
  Answers answers = open_answers(arguments);
  BoardPuzzle puzzle(answers.distances_for(source, rule));
  return follow({puzzle, source.spelling(), target.spelling(),
                 formatted("one piece makes one {} move to an empty cell", name_of(rule)),
                 [&] { return next_board_step(lines, source); }},
                lines);
}

void print_verdict(const Verdict& verdict, Format format) {
  const bool is_valid = verdict.error.empty();
  if (format == Format::text) {
    print(is_valid ? formatted("{}\n{}; the best is {}\n",
                               verdict.is_optimal() ? "optimal" : "valid, not optimal",
                               counted(verdict.steps, "step"), text_of(verdict.best))
                   : formatted("invalid\nstep {} (line {}): {}\n", verdict.steps + 1, verdict.line,
                               verdict.error));
    return;
  }
  RowPrinter row(format, {"valid", "steps", "best", "optimal", "step", "line", "error"});
  row.bare(is_valid ? "true" : "false");
  is_valid ? row.number(verdict.steps) : row.null();
  row.number(verdict.best);
  row.bare(verdict.is_optimal() ? "true" : "false");
  is_valid ? row.absent() : row.number(verdict.steps + 1);
  is_valid ? row.absent() : row.number(verdict.line);
  is_valid ? row.absent() : row.text(verdict.error);
  row.end_row();
}

}  // namespace

ExitCode run_check(const Arguments& arguments) {
  if (!arguments.has("solution")) throw bad_input("`check` needs --solution FILE");
  const Format format = format_of(arguments, Format::json);
  const Verdict verdict = check(arguments);
  print_verdict(verdict, format);
  return verdict.is_optimal() ? ExitCode::done : ExitCode::no;
}

}  // namespace stepbase
