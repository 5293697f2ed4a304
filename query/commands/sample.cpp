#include <filesystem>
#include <random>

#include "cli/terminal.hpp"
#include "input/numbers.hpp"
#include "input/word_file.hpp"
#include "puzzles/boards/board_pairs.hpp"
#include "puzzles/ladders/ladder_pairs.hpp"
#include "puzzles/ladders/word.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/judge.hpp"
#include "query/commands/setup.hpp"
#include "query/output/answer_printer.hpp"

namespace stepbase {
namespace {

constexpr std::int64_t max_sample_pairs = 1'000'000;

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

BoardSet chosen_set(const Arguments& arguments, const Store* store) {
  const std::string name = arguments.text("set", "4x4-8");
  const SetEntry* stored = store == nullptr ? nullptr : store->manifest.find<SetEntry>(name);
  const std::optional<BoardSet> set = stored != nullptr ? stored->set : BoardSet::named(name);
  if (!set) {
    throw bad_input("there is no set {}; name a stored one, or write it like 3x4-6 or 4x4-8-knight",
                    excerpt(name));
  }
  return arguments.has("moves") ? BoardSet(set->shape(), set->pieces(), rule_of(arguments)) : *set;
}

// Prints the pairs, and writes them for a judge if one was named.
class Sample {
 public:
  Sample(const Arguments& arguments, PuzzleKind kind)
      : arguments_(arguments),
        wanted_(sample_request(arguments)),
        request_(request_of(arguments)),
        printer_(format_of(arguments), Listing::pairs, kind, shown(request_, kind)) {
    arguments.require("judge", "output-dir");
    arguments.require("output-dir", "judge");
    if (!arguments.has("judge")) return;
    judge_ = judge_names.parse(arguments.text("judge"));
    if (judge_ == Judge::zoj3596 || (judge_ == Judge::chesscbg) != (kind == PuzzleKind::board)) {
      throw bad_input("boards go with --judge chesscbg, and ladders with programmers or leetcode");
    }
  }

  void draw_boards() {
    // Even under --live, a set's own name is looked up in the database.
    Answers answers(expects_database(arguments_) ? open_store(arguments_) : nullptr,
                    lookup_of(arguments_));
    const BoardSet set = chosen_set(arguments_, answers.store());
    if (judge_ && set != BoardSet(Board(4, 4), std::min(set.pieces(), 16), MoveRule::slide)) {
      throw bad_input("chesscbg takes slides on a 4x4 board with no walls");
    }
    const BoardIndex index(set);
    StoredDistances* stored =
        answers.table_for(Board::parse(index.spell(index.board_at(0))), set.rule());
    BoardPairs pairs(set, stored == nullptr ? nullptr : &stored->table(),
                     arguments_.has("one-solution"));
    for (const SampledPair& pair : sample_pairs(pairs, wanted_)) {
      const Solution solution =
          answers.board(pairs.board(pair.source), pairs.board(pair.target), set.rule(), request_);
      add(solution, judge_ ? board_judge_input(solution) : "");
    }
  }

  void draw_ladders() {
    const auto length = static_cast<int>(arguments_.number("length", {1, max_word_letters}, 0));
    ChosenWords words(arguments_, length);
    Dictionary& dictionary = words.dictionary();
    LadderPairs::Options options{
        .lengths = length == 0 ? dictionary.lengths() : std::vector{length},
        .one_solution = arguments_.has("one-solution")};
    if (arguments_.has("familiar")) {
      options.familiar = read_side_list(arguments_.text("familiar"),
                                        {arguments_.text("encoding"), arguments_.notes()});
    }
    LadderPairs pairs(dictionary, options);
    for (const SampledPair& pair : sample_pairs(pairs, wanted_)) {
      std::vector<State> ladder = pairs.ladder(pair);
      Solution solution = Answers::ladder(dictionary, ladder.front(), ladder.back(), request_);
      solution.path = std::move(ladder);
      const WordGraph& list = dictionary.puzzle(length_of(solution.source)).words();
      add(solution, judge_ ? ladder_judge_input(solution, list.words()) : "");
    }
  }

  ExitCode finish() {
    printer_.finish();
    if (!arguments_.has("seed"))
      arguments_.notes()(formatted("drawn with --seed {}", wanted_.seed));
    if (count_ == wanted_.number) return ExitCode::done;
    print_message(formatted("stepbase: found only {} at {} steps, not {}{}",
                            counted(count_, "pair"), wanted_.steps.text(),
                            with_commas(wanted_.number),
                            wanted_.no_repeats ? ", before the unused states ran out" : ""));
    return ExitCode::no;
  }

 private:
  static Request shown(Request request, PuzzleKind kind) {
    request.path |= kind == PuzzleKind::ladder;
    return request;
  }

  void add(const Solution& solution, const std::string& judge_input) {
    ++count_;
    if (judge_) {
      const std::string folder = arguments_.text("output-dir");
      std::error_code shown_by_the_write;
      std::filesystem::create_directories(folder, shown_by_the_write);
      const std::size_t width = std::max<std::size_t>(2, std::to_string(wanted_.number).size());
      const std::string stem = formatted("{}/{:0{}}", folder, count_, width);
      write_file(stem + ".in", judge_input);
      write_file(stem + ".out", judge_output(*judge_, solution.steps));
    }
    printer_.print(solution);
  }

  const Arguments& arguments_;
  SampleRequest wanted_;
  Request request_;
  AnswerPrinter printer_;
  std::optional<Judge> judge_;
  std::uint64_t count_ = 0;
};

}  // namespace

ExitCode run_sample(const Arguments& arguments) {
  const PuzzleKind kind = puzzle_kind(arguments);
  Sample sample(arguments, kind);
  kind == PuzzleKind::board ? sample.draw_boards() : sample.draw_ladders();
  return sample.finish();
}

}  // namespace stepbase
