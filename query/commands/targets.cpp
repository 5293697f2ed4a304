#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"

namespace stepbase {

namespace {

void print_board_targets(const Arguments& arguments, Range range, AnswerPrinter& printer) {
  const Goal source{read_board(arguments.operands[1]), rule_of(arguments)};
  Answers answers = open_answers(arguments);
  PairAnswer answer;
  answer.source = source.board.spelling();
  answers.tables.reading([&] {
    if (answer.steps) {  // beginning again would print some twice
      throw storage_error("the table was dropped or replaced while its targets were printed");
    }
    const std::unique_ptr<BoardPuzzle> puzzle = answers.boards.listing_puzzle_for(source);
    answer.via = puzzle->via();
    try {
      puzzle->for_each_around(range, [&](const State& target, int steps) {
        answer.target = target;
        answer.steps = steps;
        printer.print(answer);
      });
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::bad_input || answer.via == Via::table) throw;
      throw source.needs_table(formatted("{}; --steps stops sooner", error.what()));
    }
  });
}

void print_ladder_targets(const Arguments& arguments, Range range, AnswerPrinter& printer) {
  const int length = length_of(normal_word(arguments.operands[1]));
  const bool has_paths = format_of(arguments) != Format::text;
  ChosenWords words(arguments, length);
  PairAnswer answer;
  answer.source = words.dictionary().spell(arguments.operands[1]);
  Ladders& ladders = words.dictionary().ladders(length);
  LadderPuzzle(ladders, answer.source).for_each_around(range, [&](const State& target, int steps) {
    answer.target = target;
    answer.steps = steps;
    if (has_paths) {
      answer.path = steps == 0 ? std::vector{target} : ladders.any_shortest(answer.source, target);
    }
    printer.print(answer);
  });
}

}  // namespace

ExitCode run_targets(const Arguments& arguments) {
  const PuzzleType type = puzzle_type(arguments);
  AnswerPrinter printer(format_of(arguments), Listing::pairs, type, {});
  const auto print_targets = type == PuzzleType::board ? print_board_targets : print_ladder_targets;
  print_targets(arguments, arguments.range("steps", any_steps, any_steps), printer);
  return ExitCode::done;
}

}  // namespace stepbase
