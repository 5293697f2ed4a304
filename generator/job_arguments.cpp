#include "generator/job_arguments.hpp"

#include <algorithm>
#include <filesystem>

#include "base/numbers.hpp"
#include "cli/digit_options.hpp"
#include "cli/rule_options.hpp"
#include "cli/word_options.hpp"
#include "generator/budget.hpp"
#include "generator/goals/goal_job.hpp"
#include "generator/layouts/layout_job.hpp"
#include "generator/multiples/digits_job.hpp"
#include "generator/multiples/multiples_job.hpp"
#include "generator/patterns/patterns_job.hpp"
#include "generator/sets/set_jobs.hpp"
#include "generator/words/words_job.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/target.hpp"
#include "system/machine.hpp"

namespace stepbase {
namespace {

Method method_of(const Arguments& arguments) {
  return method_names.parse(arguments.text("method", "fast"));
}

// What the program itself leaves of --memory.
std::uint64_t memory_for_work(const Arguments& arguments) {
  const GenerateOptions options = options_of(arguments);
  const std::uint64_t memory = options.memory ? *options.memory : usable_memory();
  return memory - std::min<std::uint64_t>(memory, Budget::program_bytes);
}

Board like_board(const Arguments& arguments, const Rule& rule) {
  arguments.forbid("graph", {"size"});
  arguments.forbid("like", {"size"});
  if (arguments.has("like")) {
    Board like = read_layout(arguments.text("like")).board;
    if (like.has_kinds()) {
      throw bad_input("a set has one kind of piece; for several, use `stepbase-gen goal`");
    }
    return like;
  }
  if (rule.graph() != nullptr) return {1, static_cast<int>(rule.graph()->size())};
  return board_of_size(arguments.text("size", "4x4"));
}

std::optional<std::string> given_name(const Arguments& arguments) {
  return arguments.has("name") ? std::optional(arguments.text("name")) : std::nullopt;
}

}  // namespace

GenerateOptions options_of(const Arguments& arguments) {
  GenerateOptions options{.database = arguments.database(),
                          .force = arguments.has("force"),
                          .dry_run = arguments.has("dry-run"),
                          .quiet = arguments.has("quiet"),
                          .note = arguments.notes()};
  if (arguments.has("threads")) options.threads = arguments.number("threads", thread_counts, 1);
  if (arguments.has("memory")) options.memory = parse_bytes(arguments.text("memory"), "--memory");
  if (arguments.has("shard")) {
    const std::string text = arguments.text("shard");
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos) {
      throw bad_input("--shard is I/N, such as 3/8, not {}", excerpt(text));
    }
    const std::int64_t count =
        parse_number(text.substr(slash + 1), "N in --shard I/N", {1, max_shards});
    options.shard = {parse_number(text.substr(0, slash), "I in --shard I/N", {1, count}), count};
  }
  return options;
}

void add_boards_jobs(const Arguments& arguments, Jobs& jobs) {
  const Rule rule = rule_of(arguments);
  const Board like = like_board(arguments, rule);
  const int usual = arguments.has("like") ? like.pieces() : like.free_cells() / 2;
  const std::string counts = arguments.text("pieces", std::to_string(usual));
  const Range pieces = parse_range(counts, "--pieces", {0, like.free_cells()});
  if (like.walls() > 0 && !arguments.has("name")) throw bad_input("a set with walls needs --name");
  std::vector<SetRequest> requests;
  for (int count = pieces.first; count <= pieces.last; ++count) {
    const BoardSet set(like, count, rule);
    std::string name = arguments.text("name", set.standard_name());
    if (arguments.has("name") && counts.find("..") != std::string::npos) {
      name += formatted("-{}", count);
    }
    requests.push_back({set, name, method_of(arguments), !arguments.has("no-distances")});
  }
  std::optional<Search> search;
  if (arguments.has("search")) search = search_names.parse(arguments.text("search"));
  if (arguments.has("shard") && search == Search::sweep) throw bad_input("the sweep has no shards");
  if (arguments.has("shard")) search = Search::blocks;
  std::ranges::move(set_jobs(requests, search, memory_for_work(arguments)),
                    std::back_inserter(jobs));
}

void add_goal_job(const Arguments& arguments, Jobs& jobs) {
  const Rule rule = rule_of(arguments);
  const Board board = read_board(arguments.operands[0], rule);
  const Goal goal = arguments.has("target") || rule.rigid()
                        ? read_goal(target_option(arguments), board, rule)
                        : Goal{board, rule};
  require_pair(board, goal);
  if (goal.is_simple()) {
    jobs.push_back(std::make_unique<GoalJob>(goal, given_name(arguments), method_of(arguments)));
  } else {
    jobs.push_back(std::make_unique<LayoutJob>(board, goal, given_name(arguments),
                                               memory_for_work(arguments)));
  }
}

void add_patterns_job(const Arguments& arguments, Jobs& jobs) {
  const Rule rule = rule_of(arguments);
  const Goal goal{read_board(arguments.operands[0], rule), rule};
  const std::uint64_t bytes = arguments.has("size") ? parse_bytes(arguments.text("size"), "--size")
                                                    : PatternsJob::usual_bytes;
  jobs.push_back(std::make_unique<PatternsJob>(goal, given_name(arguments), bytes));
}

void add_multiples_job(const Arguments& arguments, Jobs& jobs) {
  const Range ns = arguments.range("n", {1, max_n}, {1, 1000});
  if (const std::optional<DigitSet> set = digit_set_of(arguments)) {
    if (arguments.has("m")) {
      throw bad_input(
          "--m is not stored with a set of digits or a base; `stepbase multiple` answers that "
          "live");
    }
    jobs.push_back(std::make_unique<DigitsJob>(
        *set, ns, method_of(arguments), arguments.text("name", DigitsJob::standard_name(*set))));
    return;
  }
  if (arguments.has("name")) throw bad_input("--name needs --digits, --without or --base");
  jobs.push_back(std::make_unique<MultiplesJob>(ns, arguments.range("m", {1, max_m}, {1, max_m}),
                                                method_of(arguments)));
}

void add_words_job(const Arguments& arguments, Jobs& jobs) {
  const std::string& path = arguments.operands[0];
  if (path == "-" && !arguments.has("name")) {
    throw bad_input("a list on standard input needs --name");
  }
  const DictionaryEntry entry{
      .name = arguments.text("name", std::filesystem::path(path).stem().string()),
      .moves = ladder_moves_names.parse(arguments.text("moves", "change")),
      .lowercase_only = arguments.has("lowercase-only"),
      .has_histogram = arguments.has("histogram")};
  require_one_standard_input(arguments, path);
  WordFileOptions options = word_file_options(arguments);
  // Lists are read before their cost is known. A dry run reads them whatever they take, to say what
  // that is.
  const std::uint64_t memory = options.most_bytes =
      arguments.has("dry-run") ? UINT64_MAX : memory_for_work(arguments);
  const WordList words = read_word_file(path, options);
  const WordList excluded = side_lists(arguments, "exclude", words.language(),
                                       memory - std::min(memory, words.peak_bytes()));
  jobs.push_back(std::make_unique<WordsJob>(entry, words, excluded, method_of(arguments)));
}

void add_usual_jobs(const Arguments& arguments, Jobs& jobs) {
  add_boards_jobs(arguments, jobs);
  add_multiples_job(arguments, jobs);
  const std::optional<std::string> path = system_word_file();
  if (!path) {
    arguments.notes()(
        "no system word list, so no `english`: install Debian's wamerican, or run "
        "`stepbase-gen words FILE`");
    return;
  }
  auto english = std::make_unique<WordsJob>(
      DictionaryEntry{
          .name = std::string(english_name), .lowercase_only = true, .has_histogram = true},
      read_word_file(*path, {.lowercase_only = true}), WordList(), method_of(arguments));
  english->make_optional();
  jobs.push_back(std::move(english));
}

}  // namespace stepbase
