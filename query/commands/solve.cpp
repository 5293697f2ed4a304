// `board`, `ladder`, `multiple` and `targets`.
#include "input/numbers.hpp"
#include "input/query_rows.hpp"
#include "puzzles/boards/board_puzzle.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/answer_printer.hpp"

namespace stepbase {
namespace {

Listing listing_of(const Arguments& arguments, std::string_view operands) {
  if (arguments.has("input") && arguments.operands.empty()) return Listing::input_rows;
  if (!arguments.has("input") && arguments.operands.size() == 2) return Listing::single;
  throw bad_input("give {}, or else --input FILE; --help has examples", operands);
}

// `answer(first, second)` prints one answer, and says whether it has a solution.
template <typename AnswerOne>
ExitCode answer_all(const Arguments& arguments, RowKind kind, AnswerPrinter& printer,
                    AnswerOne answer) {
  if (!arguments.has("input")) {
    return answer(arguments.operands[0], arguments.operands[1]) ? ExitCode::done : ExitCode::no;
  }
  QueryRows rows(arguments.text("input"), kind, input_options(arguments));
  std::uint64_t bad_rows = 0;
  QueryRow first_bad;
  while (std::optional<QueryRow> row = rows.next()) {
    try {
      if (row->error.empty()) answer(row->first, row->second);
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::bad_input) throw;
      row->error = error.what();
    }
    if (row->error.empty()) continue;
    printer.print_bad_row(row->line, row->error);
    if (bad_rows++ == 0) first_bad = *row;
  }
  printer.finish();
  if (bad_rows == 0) return ExitCode::done;
  if (bad_rows > 1)
    first_bad.error += formatted(" (and {})", counted(bad_rows - 1, "more bad row"));
  throw rows.file().error_at(first_bad.line, first_bad.error);
}

std::string why_no_ladder(Dictionary& dictionary, const Solution& solution) {
  const int length = length_of(solution.source);
  if (length != length_of(solution.target)) {
    return formatted("the words have {} and {} letters; a step keeps the length", length,
                     length_of(solution.target));
  }
  const WordGraph& words = dictionary.puzzle(length).words();
  if (!words.find(solution.target)) {
    return formatted("{} is not in the list {}; a ladder must end on one of its words",
                     excerpt(solution.target), dictionary.name());
  }
  return formatted("no ladder in the list {} joins {} and {}", dictionary.name(),
                   excerpt(solution.source), excerpt(solution.target));
}

}  // namespace

ExitCode run_board(const Arguments& arguments) {
  const Request request = request_of(arguments);
  const MoveRule rule = rule_of(arguments);
  AnswerPrinter printer(format_of(arguments), listing_of(arguments, "two boards"),
                        PuzzleKind::board, request);
  Answers answers = open_answers(arguments);
  return answer_all(arguments, RowKind::boards, printer,
                    [&](std::string_view first, std::string_view second) {
                      Board source = Board::parse(first);
                      const Solution solution =
                          answers.board(std::move(source), Board::parse(second), rule, request);
                      printer.print(solution);
                      return solution.steps.has_value();
                    });
}

ExitCode run_ladder(const Arguments& arguments) {
  const Request request = request_of(arguments);
  const Listing listing = listing_of(arguments, "two words");
  AnswerPrinter printer(format_of(arguments), listing, PuzzleKind::ladder, request);
  const bool is_single = listing == Listing::single;
  ChosenWords words(arguments, is_single ? length_of(normal_word(arguments.operands[0])) : 0);
  Dictionary& dictionary = words.dictionary();
  return answer_all(
      arguments, RowKind::words, printer, [&](std::string_view first, std::string_view second) {
        const State source = normal_word(first);
        const Solution solution = Answers::ladder(dictionary, source, normal_word(second), request);
        printer.print(solution);
        if (is_single && !dictionary.puzzle(length_of(source)).words().find(source) &&
            source != solution.target) {
          arguments.notes()(formatted("{} is not in the list {}, which a first word need not be",
                                      excerpt(source), dictionary.name()));
        }
        if (is_single && !solution.steps) arguments.notes()(why_no_ladder(dictionary, solution));
        return solution.steps.has_value();
      });
}

ExitCode run_multiple(const Arguments& arguments) {
  AnswerPrinter printer(format_of(arguments), listing_of(arguments, "N and M"));
  Answers answers = open_answers(arguments);
  return answer_all(arguments, RowKind::numbers, printer,
                    [&](std::string_view first, std::string_view second) {
                      const std::int64_t n = parse_number(first, "n");
                      const MultipleAnswer answer = answers.multiple(n, parse_number(second, "m"));
                      printer.print(answer);
                      return answer.multiple.has_value();
                    });
}

ExitCode run_targets(const Arguments& arguments) {
  const PuzzleKind kind = puzzle_kind(arguments);
  const Format format = format_of(arguments);
  AnswerPrinter printer(format, Listing::pairs, kind, {});
  Solution solution;
  const auto print_targets = [&](Puzzle& puzzle) {
    puzzle.for_each_target(solution.source, [&](const State& target, int steps) {
      solution.target = target;
      solution.steps = steps;
      if (kind == PuzzleKind::ladder && format != Format::text) {
        solution.path = steps == 0 ? std::vector{target} : puzzle.path(solution.source, target);
      }
      printer.print(solution);
    });
  };
  if (kind == PuzzleKind::board) {
    const Board source = Board::parse(arguments.operands[1]);
    Answers answers = open_answers(arguments);
    BoardDistances& distances = answers.distances_for(source, rule_of(arguments));
    BoardPuzzle puzzle(distances);
    solution.source = source.spelling();
    solution.via = distances.via();
    print_targets(puzzle);
  } else {
    solution.source = normal_word(arguments.operands[1]);
    const int length = length_of(solution.source);
    ChosenWords words(arguments, length);
    print_targets(words.dictionary().puzzle(length));
  }
  return ExitCode::done;
}

}  // namespace stepbase
