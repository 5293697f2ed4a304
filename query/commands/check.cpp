#include "query/answers/check.hpp"

#include "cli/advice.hpp"
#include "cli/terminal.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/target.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/verdict_printer.hpp"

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
  const Rule rule = rule_of(arguments);
  const Board source = read_board(arguments.operands[1], rule);
  const Goal goal = read_goal(arguments.operands.size() > 2
                                  ? std::optional<std::string_view>(arguments.operands[2])
                                  : std::nullopt,
                              source, rule);
  require_pair(source, goal);  // a mistake here comes before one in the database
  Answers answers = open_answers(arguments);
  return BoardChecker(answers).check(source, goal, SolutionText(file));
}

using CheckRow = std::function<Verdict(QueryRow& row, const SolutionText& solution)>;

ExitCode check_rows(const Arguments& arguments, RowType type, const CheckRow& check) {
  QueryRows rows(arguments.text("input"), type, input_options(arguments),
                 QueryRows::Solutions::with);
  VerdictPrinter printer(format_of(arguments, Format::json), rows.has_names());
  BadRows bad_rows;
  bool are_all_optimal = true;
  bool has_rows = false;
  outlive_output_reader();  // the exit code is a verdict on every row
  while (std::optional<QueryRow> row = rows.next()) {
    has_rows = true;
    try {
      if (!row->error.empty()) throw bad_input("{}", row->error);
      const Verdict verdict = check(*row, SolutionText("the solution", row->solution));
      printer.print(*row, verdict);
      are_all_optimal &= verdict.is_optimal();
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::bad_input) throw;
      printer.print_bad_row(*row, with_advice(error));
      bad_rows.add(row->line, with_advice(error));
    }
  }
  if (!has_rows) throw bad_input("{} has no row to check", rows.file().name());
  printer.finish();
  bad_rows.require_none(rows.file());
  return are_all_optimal ? ExitCode::done : ExitCode::no;
}

ExitCode check_class(const Arguments& arguments) {
  if (puzzle_type(arguments) == PuzzleType::ladder) {
    ChosenWords words(arguments, any_length);
    Dictionary& dictionary = words.dictionary();
    return check_rows(arguments, row_type_of(dictionary),
                      [&](QueryRow& row, const SolutionText& solution) {
                        return check_ladder(dictionary, dictionary.spell(row.first),
                                            dictionary.spell(row.second), solution);
                      });
  }
  const Rule rule = rule_of(arguments);
  Answers answers(
      expects_database(arguments) && !arguments.has("live") ? open_store(arguments) : nullptr,
      lookup_of(arguments), limits_of(arguments));
  BoardChecker checker(answers);
  std::string source_text;
  std::string target_text;
  return check_rows(arguments, RowType::boards, [&](QueryRow& row, const SolutionText& solution) {
    const Board source = read_board(row.first, rule);
    const Goal goal = read_goal(target_in(row.second), source, rule);
    row.first = source_text = source.spelling();
    row.second = target_text = goal.board.spelling();
    return checker.check(source, goal, solution);
  });
}

}  // namespace

ExitCode run_check(const Arguments& arguments) {
  arguments.forbid("input", {"solution"});
  if (arguments.has("input") != (arguments.operands.size() == 1) ||
      (!arguments.has("input") && !arguments.has("solution"))) {
    throw bad_input(
        "`check` needs a source, a target and --solution FILE, or else just --input FILE");
  }
  if (arguments.has("input")) return check_class(arguments);
  const Format format = format_of(arguments, Format::json);
  const Verdict verdict = verdict_on(arguments);
  print_verdict(verdict, format);
  if (verdict.unreadable) throw CausedError(*verdict.unreadable);
  return verdict.is_optimal() ? ExitCode::done : ExitCode::no;
}

}  // namespace stepbase
