#include "generator/commands.hpp"

#include <algorithm>
#include <filesystem>

#include "base/numbers.hpp"
#include "cli/digit_options.hpp"
#include "cli/rule_options.hpp"
#include "cli/terminal.hpp"
#include "cli/word_options.hpp"
#include "generator/budget.hpp"
#include "generator/generate.hpp"
#include "generator/goals/goal_job.hpp"
#include "generator/layouts/layout_job.hpp"
#include "generator/multiples/digits_job.hpp"
#include "generator/multiples/multiples_job.hpp"
#include "generator/patterns/patterns_job.hpp"
#include "generator/sets/set_jobs.hpp"
#include "generator/verify.hpp"
#include "generator/words/words_job.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/target.hpp"
#include "system/machine.hpp"

namespace stepbase {
namespace {

constexpr Range thread_counts{1, 4096};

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

std::optional<std::string> given_name(const Arguments& arguments) {
  return arguments.has("name") ? std::optional(arguments.text("name")) : std::nullopt;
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

ExitCode tell(const std::string& summary) {
  print(summary);
  return ExitCode::done;
}

template <void (*AddJobs)(const Arguments&, Jobs&)>
ExitCode run_jobs(const Arguments& arguments) {
  const GenerateOptions options = options_of(arguments);
  Jobs jobs;
  AddJobs(arguments, jobs);
  return tell(generate(jobs, options));
}

ExitCode run_merge(const Arguments& arguments) {
  return tell(merge(arguments.operands, options_of(arguments)));
}

ExitCode run_copy(const Arguments& arguments) {
  const std::vector<std::string> names(arguments.operands.begin() + 1, arguments.operands.end());
  return tell(copy(arguments.operands[0], names, options_of(arguments)));
}

ExitCode run_drop(const Arguments& arguments) {
  return tell(drop(arguments.operands[0], options_of(arguments)));
}

ExitCode run_upgrade(const Arguments& arguments) { return tell(upgrade(options_of(arguments))); }

ExitCode run_verify(const Arguments& arguments) {
  const int threads = arguments.number("threads", thread_counts, usable_cores());
  verify(arguments.database(),
         {.names = arguments.operands, .threads = threads, .note = arguments.notes()},
         [](const std::string& line) {
           print_line(line);
           flush_unless_closed();
         });
  return ExitCode::done;
}

constexpr Option threads_option{"threads", "N", "threads to use (default: the usable cores)"};
constexpr Option memory_option{"memory", "SIZE",
                               "the most memory to use, such as 4G (default: what is available)"};
constexpr Option n_option{"n", "A..B", "the multiples' n, up to 1000000 (default: 1..1000)"};
constexpr Option m_option{"m", "A..B", "their distinct digits, up to 10 (default: 1..10)"};
constexpr Option moves_option{"moves", "RULE", "slide (default), king or knight"};
constexpr Option force_option{"force", "",
                              "redo work that the file holds, or replace a table of that name"};
constexpr Option dry_run_option{"dry-run", "", "say what it would take, and write nothing"};
constexpr Option shard_option{"shard", "I/N", "do only part I of N, into the shard's own --db"};

std::vector<Option> with_job_options(std::vector<Option> options) {
  options.insert(options.end(),
                 {{"method", "NAME", "fast (default), or full-bfs, which takes no shortcut"},
                  threads_option,
                  memory_option,
                  force_option,
                  dry_run_option});
  return options;
}

// A script may pass the common options to every command.
std::vector<Option> allowing_job_options(std::vector<Option> options) {
  for (const Option& common : with_job_options({})) {
    if (std::ranges::count(options, common.name, &Option::name) == 0) {
      options.push_back({common.name, common.value});
    }
  }
  return options;
}

std::vector<Command> board_commands() {
  return {
      {"",
       "",
       {0, 0},
       "Store the 4x4 boards, the multiples to 1000 and the system's words",
       "Work that the file already holds is skipped.",
       with_job_options({n_option, m_option}),
       {"stepbase-gen"},
       run_jobs<add_usual_jobs>},
      {"boards",
       "",
       {0, 0},
       "Store the steps between all boards of a set",
       "A set is all boards with one size, walls, piece count and move rule, on up to 64 cells. "
       "With --no-distances, a sweep across the cells can count sets of any size.",
       with_job_options(
           {{"size", "RxC", "rows x columns (default: 4x4)"},
            {"pieces", "K|A..B", "a count, or one set for each (default: half the free cells)"},
            moves_option,
            graph_option,
            encoding_option,
            {"like", "BOARD", "take size, walls and piece count from a board"},
            {"name", "NAME", "the set's name; needed with walls"},
            {"no-distances", "", "store only the histogram and one hardest pair"},
            {"search", "NAME", "for --no-distances: sweep or blocks (default: the quicker)"},
            shard_option}),
       {"stepbase-gen boards --size 3x4 --pieces 1..6",
        "stepbase-gen boards --like '1100/1#10/0000' --moves king --name ring",
        "stepbase-gen boards --graph cycle:12 --pieces 1..6",
        "stepbase-gen boards --size 5x5 --no-distances"},
       run_jobs<add_boards_jobs>},
      {"goal",
       "BOARD",
       {1, 1},
       "Store the steps from every board to one goal",
       "Pieces may be of several kinds, 1 to 9 and A to W, with up to 2^31 arrangements. The table "
       "answers queries that begin or end at the goal, also rotated, reflected or with its kinds "
       "renamed.",
       with_job_options(
           {{"target", "T",
             "store the boards that BOARD can reach, with their steps to T; ? matches any cell"},
            board_moves_option,
            metric_option,
            graph_option,
            encoding_option,
            {"name", "NAME", "the table's name (default: the board, and any rule but slide)"}}),
       {"stepbase-gen goal 123/456/780",
        "stepbase-gen goal 202/000/101 --moves knight --name guarini",
        "stepbase-gen goal BAAC/BAAC/DFFE/DGHE/I00J --target '????/????/????/?AA?/?AA?' --moves "
        "blocks"},
       run_jobs<add_goal_job>},
      {"patterns",
       "GOAL",
       {1, 1},
       "Store pattern tables, which guide searches to one goal",
       "They are for boards with one empty cell that are too large for a goal table, such as the "
       "15-puzzle. "
       "The answers are exact. The table serves queries that begin or end at the goal, also "
       "rotated, reflected or with its kinds renamed.",
       allowing_job_options(
           {moves_option,
            graph_option,
            encoding_option,
            {"name", "NAME", "the table's name (default: as for `goal`, and -patterns)"},
            {"size", "SIZE", "the most that the table may take (default: 200M)"},
            threads_option,
            memory_option,
            force_option,
            dry_run_option}),
       {"stepbase-gen patterns 1234/5678/9ABC/DEF0",
        "stepbase-gen patterns 12345/6789A/BCDEF/GHIJK/LMNO0 --size 100M"},
       run_jobs<add_patterns_job>}};
}

std::vector<Command> number_and_word_commands() {
  return {
      {"multiples",
       "",
       {0, 0},
       "Store the smallest multiples of n with m distinct digits, or from a set of digits",
       "A later range adds to what is there.",
       with_job_options(
           Options{n_option, m_option} + digit_options() +
           Options{{"name", "NAME", "of the table for a set of digits (default: as multiples-01)"},
                   shard_option}),
       {"stepbase-gen multiples --n 1..100000", "stepbase-gen multiples --digits 01 --n 1..100000"},
       run_jobs<add_multiples_job>},
      {"words",
       "FILE",
       {1, 1},
       "Store a word list as a dictionary",
       "The list may be plain, a table, Hunspell, JSON or a program; a note says how it was read.",
       with_job_options(
           word_list_options() +
           Options{{"name", "NAME", "the dictionary's name (default: the file's stem)"},
                   {"moves", "RULE", "change (default), or edit: also add or remove a letter"},
                   {"histogram", "", "also store the distribution and eccentricities"},
                   encoding_option}),
       {"stepbase-gen words /usr/share/dict/french --histogram"},
       run_jobs<add_words_job>}};
}

std::vector<Command> file_commands() {
  return {{"merge",
           "SHARD_DB...",
           {1, max_shards},
           "Join the shards of one command into --db",
           "It changes nothing unless all the shards are there, whole and of one command.",
           allowing_job_options({force_option, dry_run_option}),
           {"stepbase-gen merge shard-*.db --db all.db"},
           run_merge},
          {"copy",
           "FROM_DB [NAME...]",
           {1, INT32_MAX},
           "Copy tables from another file into --db",
           "With no names, it copies all of them. It checks their checksums, and skips a table "
           "that is already there.",
           allowing_job_options({force_option, dry_run_option}),
           {"stepbase-gen copy library.db 4x4-8 english --db shared.db"},
           run_copy},
          {"verify",
           "[NAME...]",
           {0, INT32_MAX},
           "Check every checksum and row, and prove the answers",
           "With names, it checks only those tables. It says what it proved and what it sampled, "
           "and exits 3 if anything is damaged.",
           allowing_job_options({threads_option}),
           {"stepbase-gen verify", "stepbase-gen verify 4x4-8 english"},
           run_verify},
          {"drop",
           "NAME",
           {1, 1},
           "Remove a table",
           "`stepbase info` lists the names.",
           allowing_job_options({dry_run_option}),
           {"stepbase-gen drop 3x4-1"},
           run_drop},
          {"upgrade",
           "",
           {0, 0},
           "Give a file from an older release the newest views",
           "Any other write does so too. Older releases then refuse the file.",
           allowing_job_options({dry_run_option}),
           {"stepbase-gen upgrade"},
           run_upgrade}};
}

}  // namespace

Program generator_program() {
  Program program{"stepbase-gen", "solve whole puzzle spaces once, into one SQLite file",
                  board_commands()};
  program.progress_delay = 0.1;  // its users expect to wait, and want to know for how long
  std::ranges::move(number_and_word_commands(), std::back_inserter(program.commands));
  std::ranges::move(file_commands(), std::back_inserter(program.commands));
  return program;
}

}  // namespace stepbase
