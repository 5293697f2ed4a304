#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"

namespace stepbase {

namespace {

// Those that the board can reach, each with its steps to --target.
void print_layout_sources(const Arguments& arguments, Answers& answers, const Board& board,
                          const Goal& goal, Range range, AnswerPrinter& printer) {
  if (goal.is_simple()) {
    throw bad_input("--target is for blocks, cars and targets with ?; give {} as the board",
                    arguments.text("target"));
  }
  const std::unique_ptr<BoardPuzzle> puzzle = answers.boards.whole_layout(board, goal);
  PairAnswer answer;
  answer.target = goal.board.spelling();
  answer.via = puzzle->via();
  puzzle->for_each_around(range, [&](const State& source, int steps) {
    answer.source = source;
    answer.steps = steps;
    printer.print(answer);
  });
}

void print_board_targets(const Arguments& arguments, Range range, AnswerPrinter& printer) {
  const Rule rule = rule_of(arguments);
  const Goal source{read_board(arguments.operands[1], rule), rule};
  rule.require_fit(source.board);
  Answers answers = open_answers(arguments);
  if (arguments.has("target")) {
    return print_layout_sources(arguments, answers, source.board,
                                read_goal(target_option(arguments), source.board, rule), range,
                                printer);
  }
  PairAnswer answer;
  answer.source = source.board.spelling();
  answers.tables.reading([&] {
    if (answer.steps) {  // beginning again would print some twice
      throw storage_error("the table was dropped or replaced while its targets were printed");
    }
    bool has_begun = false;
    const auto begin = [&](Via via) {
      answer.via = via;
      has_begun = true;
    };
    try {
      answers.boards.for_each_from(source.board, rule, range, begin,
                                   [&](const State& target, int steps) {
                                     answer.target = target;
                                     answer.steps = steps;
                                     printer.print(answer);
                                   });
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::bad_input || !has_begun || answer.via == Via::table ||
          rule.rigid()) {
        throw;
      }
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
  if (type == PuzzleType::ladder && arguments.has("target")) {
    throw bad_input("--target is not for a ladder");
  }
  const auto print_targets = type == PuzzleType::board ? print_board_targets : print_ladder_targets;
  print_targets(arguments, arguments.range("steps", any_steps, any_steps), printer);
  return ExitCode::done;
}

}  // namespace stepbase
