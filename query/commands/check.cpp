#include "query/answers/check.hpp"
#include "cli/terminal.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/tile_order.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/answer_printer.hpp"

namespace stepbase {
namespace {

Verdict verdict_on(const Arguments& arguments) {
  const PuzzleType type = puzzle_type(arguments);
  if (type == PuzzleType::ladder && arguments.operands.size() < 3) {
    throw bad_input("`check ladder` needs a source and a target");
  }
  LineReader file(arguments.text("solution"), input_options(arguments));
  if (type == PuzzleType::ladder) {
    ChosenWords words(arguments, length_of(normal_word(arguments.operands[1])));
    Dictionary& dictionary = words.dictionary();
    return check_ladder(dictionary, dictionary.spell(arguments.operands[1]),
                        dictionary.spell(arguments.operands[2]), SolutionText(file));
  }
  const Board source = read_board(arguments.operands[1]);
  const Board target =
      arguments.operands.size() > 2 ? read_board(arguments.operands[2]) : with_empty_last(source);
  require_one_set(source, target);  // a mistake here comes before one in the database
  const Rule rule = rule_of(arguments);
  Answers answers = open_answers(arguments);
  return check_board_solution(answers, source, {target, rule}, SolutionText(file));
}

std::string verdict_text(const Verdict& verdict) {
  if (verdict.unreadable) return formatted("invalid\n{}\n", verdict.fault->error);
  if (verdict.says_impossible) return "optimal\nthere is indeed no solution\n";
  if (verdict.fault) {
    return formatted("invalid\nstep {} (line {}): {}\n", verdict.steps + 1, verdict.fault->line,
                     verdict.fault->error);
  }
  if (!verdict.is_best_known) {
    return formatted("valid\n{}; the best is not known, as the search reached its limit\n",
                     counted(verdict.steps, "step"));
  }
  return formatted("{}\n{}; the best is {}\n",
                   verdict.is_optimal() ? "optimal" : "valid, not optimal",
                   counted(verdict.steps, "step"), text_of(verdict.best));
}

void print_verdict_row(const Verdict& verdict, Format format) {
  std::vector<std::string> columns{"valid", "steps", "best", "optimal", "step", "line", "error"};
  if (!verdict.note.empty()) columns.emplace_back("note");
  RowPrinter row(format, columns);
  row.bare(verdict.fault ? "false" : "true");
  row.number(verdict.fault || verdict.says_impossible ? std::nullopt
                                                      : std::optional(verdict.steps));
  row.number(verdict.best);
  if (verdict.fault || verdict.is_best_known) {
    row.bare(verdict.is_optimal() ? "true" : "false");
  } else {
    row.null();
  }
  if (verdict.fault) {
    row.number(verdict.steps + 1);
    row.number(verdict.fault->line);
    row.text(verdict.fault->error);
  }
  if (!verdict.note.empty()) {
    row.skip_to(columns.size() - 1);
    row.text(verdict.note);
  }
  row.end_row();
}

}  // namespace

ExitCode run_check(const Arguments& arguments) {
  if (!arguments.has("solution")) throw bad_input("`check` needs --solution FILE");
  const Format format = format_of(arguments, Format::json);
  const Verdict verdict = verdict_on(arguments);
  if (format == Format::text) {
    print(verdict_text(verdict));
    if (!verdict.note.empty()) print_line(verdict.note);
  } else {
    print_verdict_row(verdict, format);
  }
  if (verdict.unreadable) throw CausedError(*verdict.unreadable);
  return verdict.is_optimal() ? ExitCode::done : ExitCode::no;
}

}  // namespace stepbase
