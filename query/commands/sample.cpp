#include <random>

#include "base/numbers.hpp"
#include "cli/terminal.hpp"
#include "cli/word_options.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/output/answer_printer.hpp"
#include "query/output/judge_files.hpp"
#include "query/sampling/sample.hpp"

namespace stepbase {
namespace {

SampleRequest sample_request(const Arguments& arguments) {
  if (!arguments.has("steps")) throw bad_input("`sample` needs --steps, such as 7 or 1..20");
  SampleRequest request{
      .steps = parse_range(arguments.text("steps"), "--steps", {0, INT32_MAX}),
      .number = static_cast<std::uint64_t>(arguments.number("number", {1, max_sample_pairs}, 1)),
      .seed = static_cast<std::uint64_t>(arguments.number("seed", {INT64_MIN, INT64_MAX}, 0)),
      .no_repeats = arguments.has("no-repeats")};
  if (!arguments.has("seed")) request.seed = std::random_device()();
  return request;
}

std::optional<JudgeFiles> judge_files(const Arguments& arguments, PuzzleKind kind,
                                      std::uint64_t most) {
  arguments.require("judge", "output-dir");
  arguments.require("output-dir", "judge");
  if (!arguments.has("judge")) return std::nullopt;
  const Judge judge = judge_names.parse(arguments.text("judge"));
  if (judge == Judge::zoj3596 || (judge == Judge::chesscbg) != (kind == PuzzleKind::board)) {
    throw bad_input("boards go with --judge chesscbg, and ladders with programmers or leetcode");
  }
  return JudgeFiles(judge, arguments.text("output-dir"), most);
}

std::uint64_t draw_boards(const Arguments& arguments, Answers& answers, const Sampling& sampling,
                          const TakeAnswer& take) {
  const std::string name = arguments.text("set", "4x4-8");
  const std::optional<Rule> rule = arguments.has("moves") || arguments.has("graph")
                                       ? std::optional(rule_of(arguments))
                                       : std::nullopt;
  if (const auto* goal = answers.manifest().find<GoalEntry>(name)) {
    if (arguments.has("live")) {
      throw bad_input("{} is drawn from its table; leave out --live", excerpt(name));
    }
    if (arguments.has("judge")) {
      throw bad_input("chesscbg takes pairs of a set, and {} is a goal", excerpt(name));
    }
    if (rule && rule != goal->goal.rule) {
      throw bad_input("the goal {} was stored for other moves; leave out --moves and --graph",
                      excerpt(name));
    }
    return sample_to_goal(answers, *goal, sampling, take);
  }
  BoardSet set = set_called(answers, name);
  if (arguments.has("graph") && !arguments.has("set")) {
    const int vertices = rule->graph()->size();
    set = BoardSet(Board(1, vertices), vertices / 2, *rule);
  } else if (rule) {
    set = BoardSet(set.shape(), set.pieces(), *rule);
  }
  if (arguments.has("judge") && (set.shape() != Board(4, 4) || set.rule() != MoveRule::slide)) {
    throw bad_input("chesscbg takes slides on a 4x4 board with no walls");
  }
  return sample_boards(answers, set, sampling, take);
}

std::uint64_t print_boards(const Arguments& arguments, const Sampling& sampling) {
  AnswerPrinter printer(format_of(arguments), Listing::pairs, PuzzleKind::board, sampling.extras);
  std::optional<JudgeFiles> files =
      judge_files(arguments, PuzzleKind::board, sampling.pairs.number);
  // Even under --live, a set's own name is looked up in the database.
  Answers answers(expects_database(arguments) ? open_store(arguments) : nullptr,
                  lookup_of(arguments));
  const std::uint64_t count =
      draw_boards(arguments, answers, sampling, [&](const PairAnswer& answer) {
        if (files) files->add_boards(answer);
        printer.print(answer);
      });
  printer.finish();
  return count;
}

std::uint64_t print_ladders(const Arguments& arguments, Sampling sampling) {
  sampling.extras.path = true;
  AnswerPrinter printer(format_of(arguments), Listing::pairs, PuzzleKind::ladder, sampling.extras);
  std::optional<JudgeFiles> files =
      judge_files(arguments, PuzzleKind::ladder, sampling.pairs.number);
  LadderChoice choice;
  if (arguments.has("length")) choice.length = arguments.number("length", {1, max_word_letters}, 0);
  ChosenWords words(arguments, choice.length.value_or(0));
  if (arguments.has("familiar")) {
    choice.familiar = side_lists(arguments, "familiar", words.dictionary().language());
  }
  Dictionary& dictionary = words.dictionary();
  if (files && dictionary.moves() == LadderMoves::edit) {
    throw bad_input("these judges' ladders only change letters; give --moves change");
  }
  const std::uint64_t count =
      sample_ladders(dictionary, std::move(choice), sampling, [&](const PairAnswer& answer) {
        if (files) {
          files->add_ladder(answer, dictionary.puzzle(length_of(answer.source)).words().words());
        }
        printer.print(answer);
      });
  printer.finish();
  return count;
}

}  // namespace

ExitCode run_sample(const Arguments& arguments) {
  const PuzzleKind kind = puzzle_kind(arguments);
  const Sampling sampling{sample_request(arguments), arguments.has("one-solution"),
                          request_of(arguments)};
  const std::uint64_t count = kind == PuzzleKind::board ? print_boards(arguments, sampling)
                                                        : print_ladders(arguments, sampling);

  const SampleRequest& wanted = sampling.pairs;
  if (!arguments.has("seed")) arguments.notes()(formatted("drawn with --seed {}", wanted.seed));
  if (count == wanted.number) return ExitCode::done;
  print_message(formatted("stepbase: found only {} at {} steps, not {}{}", counted(count, "pair"),
                          wanted.steps.text(), with_commas(wanted.number),
                          wanted.no_repeats ? ", before the unused states ran out" : ""));
  return ExitCode::no;
}

}  // namespace stepbase
