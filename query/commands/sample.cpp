#include <random>

#include "base/text.hpp"
#include "cli/digit_options.hpp"
#include "cli/terminal.hpp"
#include "cli/word_options.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/chosen_output.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/making/contest/ladder_tests.hpp"
#include "query/making/contest/test_folder.hpp"
#include "query/making/sampling/board_sampler.hpp"

namespace stepbase {
namespace {

std::string flag_text(std::string_view name, std::string_view value) {
  return formatted("--{}{}{}", name, value.empty() ? "" : " ", value);
}

// `measure` is the option that gives the difficulty.
Sampling sampling_of(const Arguments& arguments, std::string_view measure) {
  if (!arguments.has(measure)) throw bad_input("`sample` needs --{}, such as 7 or 1..20", measure);
  arguments.forbid("one-solution", {"solutions"});
  Sampling sampling{
      .extras = request_of(arguments), .note = arguments.notes(), .option = flag_text};
  sampling.pairs.only_farthest = measure == "steps" && is_one_of(arguments.text(measure), {"max"});
  sampling.pairs.steps =
      sampling.pairs.only_farthest ? any_steps : arguments.range(measure, any_steps, {});
  sampling.pairs.number = arguments.number("number", {1, max_sample_pairs}, 1);
  sampling.pairs.seed = arguments.number("seed", {INT64_MIN, INT64_MAX}, std::random_device()());
  sampling.pairs.seconds = limits_of(arguments).seconds;
  sampling.pairs.no_repeats = arguments.has("no-repeats");
  sampling.wanted.solutions = arguments.range("solutions", any_solutions, any_solutions);
  if (arguments.has("one-solution")) sampling.wanted.solutions = {1, 1};
  sampling.wanted.detour = arguments.range("detour", any_steps, any_steps);
  sampling.wanted.no_mirrors = arguments.has("no-mirrors");
  sampling.extras.detour = format_of(arguments) == Format::json || arguments.has("detour");
  return sampling;
}

std::optional<Judge> judge_of(const Arguments& arguments) {
  arguments.require("judge", "output-dir");
  for (const char* option : {"output-dir", "edge-cases", "append", "replace"}) {
    arguments.require(option, "judge");
  }
  arguments.forbid("append", {"replace"});
  if (!arguments.has("judge")) return std::nullopt;
  const Judge judge = judge_names.parse(arguments.text("judge"));
  const std::string& puzzle = arguments.operands[0];
  if ((judge == Judge::chesscbg) != (puzzle == "board") ||
      (judge == Judge::zoj3596) != (puzzle == "multiple")) {
    throw bad_input(
        "boards go with --judge chesscbg, ladders with programmers or leetcode, and multiples with "
        "zoj3596");
  }
  return judge;
}

TestFolder::OlderTests older_tests_of(const Arguments& arguments) {
  if (arguments.has("append")) return TestFolder::OlderTests::append;
  return arguments.has("replace") ? TestFolder::OlderTests::replace
                                  : TestFolder::OlderTests::refuse;
}

// One run of the command, for any puzzle.
struct SampleRun {
  // With a judge, before the first test. `make_edge_cases` is called if they were asked for.
  void open_folder(const std::function<std::vector<JudgeTest>()>& make_edge_cases) {
    if (!judge) return;
    if (arguments.has("edge-cases")) edge_cases = make_edge_cases();
    folder.emplace(*judge, arguments.text("output-dir"), sampling.pairs.number + edge_cases.size(),
                   older_tests_of(arguments));
    if (arguments.has("replace")) {
      for (const std::string& file : folder->older_files()) require_replaceable(arguments, file);
    }
    outlive_output_reader();  // the tests are the work, and the printed pairs only their index
  }

  void finish(AnswerPrinter& printer) {
    printer.finish();
    for (const JudgeTest& test : edge_cases) folder->add(test);
    if (folder) folder->finish(arguments.notes());
  }

  const Arguments& arguments;
  Sampling sampling;
  std::optional<Judge> judge = judge_of(arguments);
  std::optional<TestFolder> folder{};
  std::vector<JudgeTest> edge_cases{};
};

BoardChoice board_choice_of(const Arguments& arguments) {
  const auto given = [&](const char* option) {
    return arguments.has(option) ? std::optional(arguments.text(option)) : std::nullopt;
  };
  BoardChoice choice{.set = given("set"), .target = given("target"), .like = given("like")};
  if (arguments.has("size")) choice.size = board_of_size(arguments.text("size"));
  if (arguments.has("walls")) choice.walls = arguments.range("walls", {0, 64}, {});
  if (arguments.has("moves") || arguments.has("graph") || arguments.has("metric")) {
    choice.rule = rule_of(arguments);
  }
  return choice;
}

Drawn print_boards(SampleRun& run) {
  const Arguments& arguments = run.arguments;
  // Even under --live, a set's own name is looked up in the database.
  Answers answers(expects_database(arguments) ? open_store(arguments) : nullptr,
                  lookup_of(arguments), limits_of(arguments));
  const BoardSampler sampler(answers, board_choice_of(arguments), run.sampling);
  const auto& [like, rule] = sampler.example();
  if (run.judge && sampler.has_layouts()) {
    throw bad_input("--judge is not for blocks, cars or targets with ?");
  }
  if (run.judge && (like.shape() != Board(4, 4) || !like.is_plain() || rule != MoveRule::slide)) {
    throw bad_input("chesscbg takes slides of 1s on a 4x4 board with no walls");
  }

  Request& extras = run.sampling.extras;
  extras.detour &= !sampler.has_layouts();
  extras.slides = extras.path && rule == MoveRule::slide && !sampler.has_layouts();
  AnswerPrinter printer(format_of(arguments), Listing::pairs, PuzzleType::board, extras);
  if (sampler.has_layouts()) {
    printer.use_rule(rule);
  } else if (arguments.has("target")) {
    printer.use_labels(read_layout(arguments.text("target")).labels);
  }
  run.open_folder([&] { return board_edge_cases(answers, run.sampling.pairs.seed); });
  Drawn drawn = sampler.draw([&](const PairAnswer& answer) {
    if (run.folder) run.folder->add(board_test(answer));
    printer.print(answer);
  });
  run.finish(printer);
  return drawn;
}

Drawn print_ladders(SampleRun& run) {
  const Arguments& arguments = run.arguments;
  run.sampling.extras.path = true;
  AnswerPrinter printer(format_of(arguments), Listing::pairs, PuzzleType::ladder,
                        run.sampling.extras);
  const Range any_letters{1, max_word_letters};
  LadderChoice choice{.lengths = arguments.range("length", any_letters, any_letters)};
  const bool has_one_length = choice.lengths.size() == 1 && !arguments.has("target");
  ChosenWords words(arguments, has_one_length ? choice.lengths.first : any_length);
  Dictionary& dictionary = words.dictionary();
  if (arguments.has("target")) choice.target = dictionary.spell(arguments.text("target"));
  if (arguments.has("ends")) choice.ends = side_lists(arguments, "ends", dictionary.language());
  choice.only_familiar = arguments.has("familiar");
  if (!run.judge) {
    Drawn drawn = sample_ladders(dictionary, choice, run.sampling,
                                 [&](const PairAnswer& answer) { printer.print(answer); });
    printer.finish();
    return drawn;
  }
  if (dictionary.moves() == LadderMoves::edit) {
    throw bad_input("these judges' ladders only change letters; give --moves change");
  }
  LadderTests tests(*run.judge, dictionary, choice.lengths, run.sampling.pairs.seed);
  run.open_folder([&] { return tests.edge_cases(); });
  std::vector<PairAnswer> ladders;
  Drawn drawn = tests.draw(choice, run.sampling, ladders);
  for (const PairAnswer& ladder : ladders) {
    run.folder->add(tests.test_of(ladder));
    printer.print(ladder);
  }
  run.finish(printer);
  return drawn;
}

Drawn print_multiples(SampleRun& run) {
  const Arguments& arguments = run.arguments;
  arguments.forbid("judge", {"digits", "without", "base"});
  const std::optional<DigitSet> set = digit_set_of(arguments);
  MultipleChoice choice{arguments.range("n", {1, max_n}, {1, zoj_max_n}), std::nullopt,
                        set.value_or(DigitSet())};
  if (!set || arguments.has("m")) choice.ms = arguments.range("m", {1, max_m}, {1, max_m});
  AnswerPrinter printer(format_of(arguments), Listing::pairs);
  Answers answers = open_answers(arguments);
  run.open_folder([&] { return multiple_edge_cases(answers, run.sampling.pairs.seed); });
  Drawn drawn = sample_multiples(answers, choice, run.sampling, [&](const MultipleAnswer& answer) {
    if (run.folder) run.folder->add(multiples_test({answer}));
    printer.print(answer);
  });
  run.finish(printer);
  return drawn;
}

}  // namespace

ExitCode run_sample(const Arguments& arguments) {
  const std::string& puzzle = arguments.operands[0];
  require_choice("puzzle", puzzle, {"board", "ladder", "multiple"});
  require_options_for(arguments, puzzle);
  const bool is_multiple = puzzle == "multiple";
  SampleRun run{arguments, sampling_of(arguments, is_multiple ? "length" : "steps")};
  const auto print_puzzles = puzzle == "board" ? print_boards : print_ladders;
  const Drawn drawn = is_multiple ? print_multiples(run) : print_puzzles(run);

  if (!arguments.has("seed")) {
    arguments.notes()(formatted("drawn with --seed {}", run.sampling.pairs.seed));
  }
  const std::optional<std::string> shortfall =
      shortfall_of(drawn, run.sampling, is_multiple ? "digits" : "steps");
  if (shortfall) print_message("stepbase: " + *shortfall);
  return shortfall ? ExitCode::no : ExitCode::done;
}

}  // namespace stepbase
