#include <random>

#include "base/text.hpp"
#include "cli/digit_options.hpp"
#include "cli/terminal.hpp"
#include "cli/word_options.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/board_parity.hpp"
#include "puzzles/boards/model/target.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/chosen_output.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/making/contest/ladder_tests.hpp"
#include "query/making/contest/test_folder.hpp"

namespace stepbase {
namespace {

// `measure` is the option that gives the difficulty.
Sampling sampling_of(const Arguments& arguments, std::string_view measure) {
  if (!arguments.has(measure)) throw bad_input("`sample` needs --{}, such as 7 or 1..20", measure);
  arguments.forbid("one-solution", {"solutions"});
  Sampling sampling{.extras = request_of(arguments), .note = arguments.notes()};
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

// The goal that --target gives or --set names, if either does.
std::optional<Goal> goal_of(const Arguments& arguments, const Answers& answers,
                            const std::optional<Rule>& rule) {
  if (arguments.has("like")) {  // all that it can reach can reach its target
    const Board like = read_board(arguments.text("like"));
    Goal goal = read_goal(target_option(arguments), like, rule.value_or(MoveRule::slide));
    require_pair(like, goal);
    if (are_plainly_apart(like, goal.board, goal.cells())) {
      throw bad_input("{} cannot reach the target", excerpt(like.spelling()));
    }
    return goal;
  }
  if (arguments.has("target")) {
    return Goal{read_board(arguments.text("target")), rule.value_or(MoveRule::slide)};
  }
  const auto* stored = answers.tables.manifest().find<GoalEntry>(arguments.text("set"));
  if (stored == nullptr) return std::nullopt;
  if (rule && rule != stored->goal.rule) {
    throw bad_input("the goal {} was stored for other moves; leave out --moves and --graph",
                    excerpt(stored->name));
  }
  return stored->goal;
}

BoardSet set_of(const Arguments& arguments, const Answers& answers,
                const std::optional<Rule>& rule) {
  if (arguments.has("graph") && !arguments.has("set")) {
    const int vertices = rule->graph()->size();
    return {Board(1, vertices), vertices / 2, *rule};
  }
  const BoardSet set = set_called(answers, arguments.text("set", "4x4-8"));
  return {set.shape(), set.pieces(), rule.value_or(set.rule())};
}

void require_fit_options(const SampleRun& run, const Board& like, const Rule& rule) {
  if (run.judge && (like.shape() != Board(4, 4) || !like.is_plain() || rule != MoveRule::slide)) {
    throw bad_input("chesscbg takes slides of 1s on a 4x4 board with no walls");
  }
  if (run.sampling.wanted.no_mirrors && rule.graph() != nullptr) {
    throw bad_input("--no-mirrors is for rectangles; a graph has no rotations");
  }
  if (!like.has_kinds() && !run.sampling.wanted.detour.contains(0)) {
    run.sampling.note(
        "with one kind of piece the detour is always 0; give a --target with several");
  }
}

// Blocks, cars and targets with wildcards: new layouts, or the boards of one.
Drawn print_layouts(SampleRun& run, Answers& answers, const std::optional<Rule>& rule) {
  const Arguments& arguments = run.arguments;
  for (const char* option : {"detour", "judge"}) {
    if (arguments.has(option)) {
      throw bad_input("--{} is not for blocks, cars or targets with ?", option);
    }
  }
  run.sampling.extras.detour = false;
  AnswerPrinter printer(format_of(arguments), Listing::pairs, PuzzleType::board,
                        run.sampling.extras);
  const auto take = [&](const PairAnswer& answer) { printer.print(answer); };
  const auto* stored = answers.tables.manifest().find<LayoutEntry>(arguments.text("set"));
  if (stored != nullptr && rule && rule != stored->goal.rule) {
    throw bad_input("the goal {} was stored for other moves; leave out --moves",
                    excerpt(stored->name));
  }
  const Rule moves = stored != nullptr ? stored->goal.rule : rule.value_or(MoveRule::slide);
  printer.use_rule(moves);
  Drawn drawn;
  if (arguments.has("size")) {
    if (!moves.rigid() || !moves.rigid()->has_cars) {
      throw bad_input(
          "--size invents layouts of cars; give --moves cars, or name a --set such as 4x4-8");
    }
    const Board shape = board_of_size(arguments.text("size"));
    drawn = sample_new_cars(
        answers,
        {shape.height(), shape.width(), arguments.range("walls", {0, 64}, {0, 0}), *moves.rigid()},
        run.sampling, take);
  } else if (stored != nullptr) {
    const LayoutEntry entry = *stored;
    drawn = sample_like(answers, entry.board, entry.goal, run.sampling, take);
  } else if (arguments.has("like")) {
    const Board like = read_board(arguments.text("like"), moves);
    drawn = sample_like(answers, like, read_goal(target_option(arguments), like, moves),
                        run.sampling, take);
  } else {
    throw bad_input(
        "give --like BOARD to say which pieces there are, or for new layouts --moves cars --size "
        "6x6");
  }
  printer.finish();
  return drawn;
}

Drawn print_boards(SampleRun& run) {
  const Arguments& arguments = run.arguments;
  // Even under --live, a set's own name is looked up in the database.
  Answers answers(expects_database(arguments) ? open_store(arguments) : nullptr,
                  lookup_of(arguments), limits_of(arguments));
  const std::optional<Rule> rule =
      arguments.has("moves") || arguments.has("graph") || arguments.has("metric")
          ? std::optional(rule_of(arguments))
          : std::nullopt;
  arguments.forbid("size", {"like", "target", "set"});
  arguments.forbid("set", {"like", "target"});
  arguments.require("walls", "size");
  if (arguments.has("size") || (rule && rule->rigid()) ||
      arguments.text("target").find(Board::any) != std::string::npos ||
      answers.tables.manifest().find<LayoutEntry>(arguments.text("set")) != nullptr) {
    return print_layouts(run, answers, rule);
  }
  const std::optional<Goal> goal = goal_of(arguments, answers, rule);
  const std::optional<BoardSet> set =
      goal ? std::nullopt : std::optional(set_of(arguments, answers, rule));
  const Rule& moves = goal ? goal->rule : set->rule();
  require_fit_options(run, goal ? goal->board : set->shape(), moves);
  run.sampling.extras.slides = run.sampling.extras.path && moves == MoveRule::slide;
  AnswerPrinter printer(format_of(arguments), Listing::pairs, PuzzleType::board,
                        run.sampling.extras);
  if (arguments.has("target")) printer.use_labels(read_layout(arguments.text("target")).labels);
  const auto take = [&](const PairAnswer& answer) {
    if (run.folder) run.folder->add(board_test(answer));
    printer.print(answer);
  };
  run.open_folder([&] { return board_edge_cases(answers, run.sampling.pairs.seed); });
  Drawn drawn = goal ? sample_to_goal(answers, *goal, run.sampling, take)
                     : sample_boards(answers, *set, run.sampling, take);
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

  const SampleRequest& wanted = run.sampling.pairs;
  const char* unit = is_multiple ? "digits" : "steps";
  const std::string stop = drawn.given_up.count() == 0
                               ? ""
                               : formatted(
                                     "stopped looking at {} {} after a long search in which "
                                     "nothing fitted (--seconds sets how long)",
                                     drawn.given_up.text(), unit);
  if (!arguments.has("seed")) arguments.notes()(formatted("drawn with --seed {}", wanted.seed));
  if (drawn.count < wanted.number) {
    print_message(formatted(
        "stepbase: found only {} at {} {}, not {}{}{}{}", counted(drawn.count, "pair"),
        wanted.only_farthest ? "the most" : wanted.steps.text(), unit, with_commas(wanted.number),
        wanted.no_repeats ? ", before the unused states ran out" : "", stop.empty() ? "" : "; ",
        stop));
    return ExitCode::no;
  }
  if (!stop.empty()) arguments.notes()(stop);
  if (drawn.scarce.count() > 0 && !wanted.only_farthest) {
    constexpr std::size_t most_shown = 60;
    const std::string scarce = drawn.scarce.text();
    arguments.notes()(formatted(
        "{} {} could not be covered evenly: too few were found at {}", wanted.steps.text(), unit,
        scarce.size() <= most_shown ? scarce : with_commas(drawn.scarce.count()) + " of them"));
  }
  return ExitCode::done;
}

}  // namespace stepbase
