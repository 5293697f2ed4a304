#include "generator/commands.hpp"

#include <algorithm>

#include "cli/digit_options.hpp"
#include "cli/rule_options.hpp"
#include "cli/terminal.hpp"
#include "cli/word_options.hpp"
#include "generator/generate.hpp"
#include "generator/job_arguments.hpp"
#include "generator/verify.hpp"
#include "system/machine.hpp"

namespace stepbase {
namespace {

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
