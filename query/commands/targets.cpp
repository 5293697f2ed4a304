#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"

namespace stepbase {

ExitCode run_targets(const Arguments& arguments) {
  const PuzzleType type = puzzle_type(arguments);
  const Format format = format_of(arguments);
  AnswerPrinter printer(format, Listing::pairs, type, {});
  const Range range = arguments.range("steps", any_steps, any_steps);
  PairAnswer answer;
  const auto print_targets = [&](Puzzle& puzzle) {
    puzzle.for_each_target(answer.source, range, [&](const State& target, int steps) {
      answer.target = target;
      answer.steps = steps;
      if (type == PuzzleType::ladder && format != Format::text) {
        answer.path = steps == 0 ? std::vector{target} : puzzle.path(answer.source, target);
      }
      printer.print(answer);
    });
  };
  if (type == PuzzleType::board) {
    const Board source = read_board(arguments.operands[1]);
    const Rule rule = rule_of(arguments);
    Answers answers = open_answers(arguments);
    answers.reading([&] {
      if (answer.steps) {  // beginning again would print some twice
        throw storage_error("the table was dropped or replaced while its targets were printed");
      }
      BoardDistances& distances = answers.distances_for(source, source, rule);
      BoardPuzzle puzzle(distances);
      answer.source = source.spelling();
      answer.via = distances.via();
      try {
        print_targets(puzzle);
      } catch (const Error& error) {
        if (error.kind() != Error::Kind::bad_input || answer.via == Via::table) throw;
        throw Goal{source, rule}.needs_table(formatted("{}; --steps stops sooner", error.what()));
      }
    });
  } else {
    const int length = length_of(normal_word(arguments.operands[1]));
    ChosenWords words(arguments, length);
    answer.source = words.dictionary().spell(arguments.operands[1]);
    print_targets(words.dictionary().puzzle(length));
  }
  return ExitCode::done;
}

}  // namespace stepbase
