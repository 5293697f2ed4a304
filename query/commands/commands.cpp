#include "query/commands/commands.hpp"

#include <algorithm>
#include <array>

#include "cli/digit_options.hpp"
#include "cli/rule_options.hpp"
#include "cli/word_options.hpp"

namespace stepbase {
namespace {

bool is_one_lookup(const Arguments& arguments) {
  return std::ranges::none_of(
      std::array{"input", "path", "paths", "count", "hints", "graph", "digits", "without", "base"},
      [&](const char* option) { return arguments.has(option); });
}

struct OptionGroups {
  Options lookup{{"live", "", "use no table"}, {"no-live", "", "use a table, or exit 3"}};
  Options format{{"format", "NAME", "text (default), json or csv"}};
  Options drawn_format{{"format", "NAME", "text (default), json, csv, or svg for a picture"}};
  Options output = format + lookup;
  Options drawn_output = drawn_format + lookup;
  Options limits{{"seconds", "S", "the most processor time for each search (default: 10)"},
                 {"memory", "SIZE", "the most memory for each search of a board (default: 1G)"}};
  Options encoding{encoding_option};
  Options input{{"input", "FILE", "answer each row of a file; - is standard input"}};
  Options moves{board_moves_option, metric_option, graph_option};
  Options ladder_moves{{"moves", "RULE", "change (default), or edit: also add or remove a letter"}};
  Options any_moves{{"moves", "RULE",
                     "for boards slide, king, knight, blocks or cars; for ladders change or edit"},
                    metric_option,
                    graph_option};
  Options words = Options{{"words", "FILE", "take the words from this list"},
                          {"dictionary", "NAME", "take the words from a stored dictionary"}} +
                  word_list_options();
  Options familiar{{"familiar", "FILE", "keep paths and hints to these words where they can"}};
  Options extras{{"path", "", "show one shortest solution (a ladder always does)"},
                 {"count", "", "count the shortest solutions"},
                 {"hints", "", "list every legal next state with its steps to the target"},
                 {"paths", "K", "list up to K shortest solutions"}};
};

std::vector<Command> answering_commands(const OptionGroups& with) {
  return {
      {"board",
       "SOURCE [TARGET]",
       {0, 2},
       "Find the fewest moves between two boards",
       "A board is its rows from the top, joined by /: 0 is an empty cell, # a wall, and 1 to 9 "
       "and A to W are kinds of piece. Cells may also be numbers with spaces or commas between "
       "them, and a square board needs no /. "
       "With no TARGET, the pieces go in rising order, with the empty cell last, or the car X or A "
       "leaves to the right. In a TARGET, ? matches any cell.",
       with.extras + with.moves + with.input + with.encoding + with.drawn_output + with.limits,
       {"stepbase board 1111/0000/1110/0010 1010/0101/1010/0101 --path",
        "stepbase board '110/0#0/000' '000/0#0/011' --moves king --count",
        "stepbase board '8 6 7 2 5 4 3 0 1' --hints",
        "stepbase board 111000/ 000111/ --graph cycle:6",
        "stepbase board 101/000/202 202/000/101 --moves knight --format svg >guarini.svg",
        "stepbase board IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM --moves cars --path",
        "stepbase board --input pairs.csv --format csv"},
       run_board,
       is_one_lookup},
      {"ladder",
       "SOURCE TARGET",
       {0, 2},
       "Find a shortest word ladder",
       "Each step changes one letter, or with --moves edit may add or remove one. The first word "
       "need not be in the list; the last must. The "
       "list is --words, else --dictionary, else the stored english, else the only stored one, "
       "else the system's.",
       with.extras + with.ladder_moves + with.words + with.familiar + with.input + with.encoding +
           with.drawn_output,
       {"stepbase ladder cold warm", "stepbase ladder hit cog --words list.txt --count --hints"},
       run_ladder},
      {"multiple",
       "N [M]",
       {0, 2},
       "Find the smallest multiple of N with exactly M distinct digits, or from a set of digits",
       "N is up to 1000000, and M from 1 to 10. With --digits, --without or --base, M may be left "
       "out.",
       digit_options() + with.input + with.encoding + with.output,
       {"stepbase multiple 23 4", "stepbase multiple 17 --digits 01",
        "stepbase multiple --input rows.csv --format json"},
       run_multiple,
       is_one_lookup},
      {"judge",
       "NAME [FILE]",
       {1, 2},
       "Answer input in an online judge's format",
       "NAME is chesscbg, zoj3596, programmers or leetcode. It reads FILE, else standard input, "
       "and "
       "prints only the answers.",
       with.encoding + with.lookup + hidden(with.format),
       {"stepbase judge chesscbg 01.in"},
       run_judge}};
}

Command sample_command(const OptionGroups& with) {
  const Options any{{"number", "N", "how many puzzles (default: 1)"},
                    {"seed", "S", "the same seed gives the same puzzles (default: a new one)"}};
  const Options pairs{
      {"steps", "K|A..B",
       "the distance, a range to spread the pairs over, or max for the farthest"},
      {"target", "STATE", "only pairs that end at this board or word"},
      {"moves", "RULE",
       "for boards slide, king, knight, blocks or cars; for ladders change or edit"},
      {"detour", "K|A..B", "only pairs with so many steps beyond the obvious least"},
      {"solutions", "K|A..B", "only pairs with so many shortest solutions"},
      {"one-solution", "", "the same as --solutions 1"},
      {"no-repeats", "", "use no state twice as a source or target, but for --target"}};
  const Options boards{
      {"set", "NAME", "the set of boards (default: 4x4-8), or a stored goal"},
      {"like", "BOARD", "draw among the boards that this one can reach"},
      {"size", "RxC", "with --moves cars, invent new layouts of this size"},
      {"walls", "K|A..B", "in each of those layouts (default: 0)"},
      metric_option,
      graph_option,
      {"no-mirrors", "", "no two pairs that are rotations or reflections of each other"}};
  const Options ladders{{"ends", "FILE", "take first and last words only from this list"},
                        {"familiar", "FILE", "only pairs with a shortest ladder of these words"}};
  const Options length{
      {"length", "L|A..B", "of the first and last words (default: any), or of the multiples"}};
  const Options multiples{{"n", "A..B", "the numbers to multiply (default: 1..1000)"},
                          {"m", "A..B", "how many distinct digits (default: 1..10)"}};
  const Options testing{{"judge", "NAME", "also write 01.in, 01.out... in this judge's format"},
                        {"output-dir", "DIR", "the folder for those files"},
                        {"edge-cases", "", "add the tests that catch the usual wrong solutions"},
                        {"append", "", "number on from the tests that the folder holds"},
                        {"replace", "", "write over the tests that the folder holds"}};
  return {
      "sample",
      "board|ladder|multiple",
      {1, 1},
      "Draw puzzles of an exact difficulty",
      "Pairs are different, uniform at each distance, and printed by rising steps. Multiples "
      "go by --length in place of --steps. If there are "
      "fewer than were asked for, it prints those and exits 1.",
      any + with.encoding + with.output + with.limits +
          under("For boards and ladders", pairs + with.extras) + under("For boards", boards) +
          under("For ladders", with.words + ladders) + under("For ladders and multiples", length) +
          under("For multiples", multiples + digit_options()) + under("For contest tests", testing),
      {"stepbase sample board --steps 1..20 --number 30 --seed 1",
       "stepbase sample board --target 112/102/022 --steps 4..12 --number 20 --no-mirrors",
       "stepbase sample board --moves cars --size 6x6 --steps 10..30 --number 40",
       "stepbase sample ladder --steps 4..9 --detour 1..9 --number 365 --familiar easy.txt",
       "stepbase sample multiple --length 4..12 --judge zoj3596 --output-dir tests"},
      run_sample};
}

std::vector<Command> puzzle_making_commands(const OptionGroups& with) {
  return {
      {"targets",
       "board|ladder STATE",
       {2, 2},
       "List every state that can be reached, with its steps",
       "Moves can be undone, so this is also the hint table for a puzzle that ends at STATE.",
       Options{
           {"steps", "K|A..B", "only the states so far away; the search stops there"},
           {"target", "BOARD", "for blocks, cars or ?: give each board's steps to this instead"}} +
           with.limits + with.any_moves + with.words + with.encoding + with.output,
       {"stepbase targets ladder warm --format json",
        "stepbase targets board 123/456/780 --steps 30..31"},
       run_targets},
      {"check",
       "board|ladder [SOURCE [TARGET]]",
       {1, 3},
       "Check a proposed solution, or those of a whole class",
       "The file may begin with its number of steps, or say Impossible. Then come its states, "
       "such as hit -> hot -> dot, or a board's moves: 1 1 1 2 "
       "(row, column, row, column), a1-b1, DRD, or the tiles that move. It exits 0 only for a "
       "shortest solution.",
       Options{{"solution", "FILE", "the proposed solution; - is standard input"},
               {"input", "FILE", "check each row of source, target and solution"},
               {"format", "NAME", "json (default), text or csv"}} +
           with.any_moves + with.words + with.encoding + with.lookup + with.limits,
       {"stepbase check board 1100/0000 0000/0011 --solution moves.txt",
        "stepbase check board --input class.csv --format csv"},
       run_check},
      sample_command(with),
      {"pack",
       "board|ladder",
       {1, 1},
       "Write puzzles as a game to play and print, or as JSON with their hints",
       "The rows are read as by --input, so `sample --format csv` gives them. The page is one "
       "file, and needs no network.",
       Options{{"input", "FILE", "the puzzles, in the order of play; - is standard input"},
               {"output", "FILE", "FILE.html or FILE.json; - is JSON on standard output"},
               {"title", "TEXT", "the game's name"},
               {"ramp", "", "order the puzzles in rounds of rising steps, such as weeks"}} +
           with.any_moves + with.words + with.familiar + with.encoding + with.lookup + with.limits,
       {"stepbase pack board --input levels.csv --output game.html --title Hearts",
        "stepbase pack ladder --input year.csv --familiar easy.txt --output year.json"},
       run_pack}};
}

std::vector<Command> studying_commands(const OptionGroups& with) {
  return {
      {"stats",
       "[NAME|BOARD]...",
       {0, INT32_MAX},
       "Draw the distribution of each table, or of the steps to a board",
       "It also gives the mean, median, diameter and a hardest example. A board that no table "
       "serves is searched live.",
       Options{
           {"log", "", "draw the counts on a log scale"},
           {"target", "BOARD", "count the steps to this, from the boards that BOARD can reach"}} +
           with.moves + with.encoding + with.drawn_output + with.limits,
       {"stepbase stats 4x4-8", "stepbase stats 101/000/202 --moves knight",
        "stepbase stats 4x4-8 --log --format svg >steps.svg"},
       run_stats},
      {"report",
       "[NAME...]",
       {0, INT32_MAX},
       "Write an HTML page about the tables, or about those named",
       "The page is one file, and needs no network or JavaScript.",
       Options{{"output", "FILE", "the page to write; - is standard output"}} + hidden(with.output),
       {"stepbase report --output report.html"},
       run_report},
      {"sql",
       "QUERY",
       {1, 1},
       "Run a read-only SQL query",
       "The view `about` lists the others. The stepbase_ functions are built in. Here "
       "board_distances, goal_distances and multiples are read with their checksums; the other "
       "views check "
       "nothing.",
       with.output + with.limits,
       {"stepbase sql 'SELECT name, description FROM about'",
        "stepbase sql 'SELECT stepbase_multiple(23, 4)' --format json"},
       run_sql},
      {"info",
       "",
       {0, 0},
       "List the tables, and the digest of their answers",
       "Files with one digest hold the same answers, however they were made.",
       with.format + hidden(with.lookup),
       {"stepbase info --format json"},
       run_info}};
}

}  // namespace

Program query_program() {
  const OptionGroups groups;
  Program program{"stepbase", "exact answers for sliding boards, multiples and word ladders", {}};
  for (const auto commands : {answering_commands, puzzle_making_commands, studying_commands}) {
    for (Command& command : commands(groups)) program.commands.push_back(std::move(command));
  }
  return program;
}

}  // namespace stepbase
