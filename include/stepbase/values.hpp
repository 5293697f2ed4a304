// What the C++ API takes and gives. Include stepbase.hpp, which has the functions.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace stepbase {

// Where a piece may go: across an edge, across an edge or a corner, or as a chess knight.
enum class MoveRule { slide, king, knight };

// What one step of a ladder may do: change a letter, or also add or remove one.
enum class LadderMoves { change, edit };

// Whether an answer was looked up, searched for, or searched for with a stored pattern table as
// its guide. All are exact.
enum class Via { table, live, patterns };

// A state one legal move away, with its steps to the target (none if it has no way there).
struct Hint {
  std::string state;
  std::optional<int> steps;
};

// What to work out beside the number of steps.
struct Wanted {
  bool path = false;
  bool hints = false;
};

struct Answer {
  std::optional<int> steps;  // none: there is no solution
  Via via = Via::live;
  std::vector<std::string> path;  // one shortest solution, both ends included
  std::vector<Hint> hints;        // nearest to the target first
};

struct TablebaseOptions {
  // If false, a query that no table answers throws, and ladders need a stored dictionary or their
  // own words. Stored patterns may still guide a search.
  bool live = true;
  // For each search of a board: processor time, and memory.
  double seconds = 10;
  std::uint64_t bytes = 1 << 30;
  int threads = 0;  // for building patterns and inventing levels; 0 means the usable cores
  // Asked about 20 times a second during a long call, on the thread that made the call. If it says
  // yes, the call throws, with the kind `stopped`.
  std::function<bool()> should_stop{};
};

// Both ends are included.
struct Interval {
  std::int64_t first = 0;
  std::int64_t last = INT32_MAX;
};

// Give one of them, or neither for slides.
struct BoardRules {
  // slide, king, knight, blocks or cars; those two with a metric, as in cars:cell; or the name of a
  // set or a stored table, for its moves
  std::string moves{};
  std::string graph{};  // a family such as cycle:6, a stored table's name, or a graph's file
};

// With no dictionary and no words, the words are those of `Tablebase::ladder`.
struct LadderRules {
  std::string dictionary{};  // a stored one
  std::optional<std::vector<std::string>> words{};
  std::string language{};  // whose rules the capitals of `words` follow: tr, az or lt
  std::optional<LadderMoves> moves{};
  std::vector<std::string> exclude{};
  std::vector<std::string> familiar{};  // paths and hints keep to these where they can
};

struct MultipleRules {
  std::optional<std::string> digits{};   // the only ones to use, such as "01"
  std::optional<std::string> without{};  // or those not to use
  std::int64_t base = 10;
};

// What to work out beside the number of steps.
struct Details {
  bool path = false;
  bool hints = false;
  bool count = false;
  std::uint64_t paths = 0;  // the most shortest solutions to list
};

struct FullAnswer : Answer {
  std::string source;  // both in their normal spelling
  std::string target;
  std::string count;  // of the shortest solutions, in decimal
  std::vector<std::vector<std::string>> paths;
  // With the path of a sliding board with one empty cell: where that cell goes, such as "DRD".
  std::optional<std::string> slides;
  std::optional<int> detour;  // in a sample: how many more steps it takes than it seems to need
};

struct FoundMultiple {
  int n = 0;
  std::optional<int> m;
  std::string digits;  // in the rules' base
};

struct SampleOptions {
  Interval steps{};       // or a multiple's digits
  bool farthest = false;  // only the greatest steps that any pair has
  std::int64_t number = 1;
  std::int64_t seed = 0;
  // The rest is not for multiples.
  std::optional<Interval> solutions{};  // how many shortest ones a puzzle has
  std::optional<Interval> detour{};
  bool no_repeats = false;  // no board or word is an end of two pairs
  Details details{};
};

// With no set, target, like or size, they are pairs of the set 4x4-8.
struct BoardsToSample {
  std::optional<std::string> set{};  // such as 3x4-6, or a stored set or goal
  std::optional<std::string> target{};
  std::optional<std::string> like{};          // a board that can reach all the sources
  std::optional<std::pair<int, int>> size{};  // the rows and columns of new layouts of cars
  std::optional<Interval> walls{};            // in those
  bool no_mirrors = false;
};

struct LaddersToSample {
  std::optional<Interval> length{};
  std::optional<std::string> target{};
  std::optional<std::vector<std::string>> ends{};  // the only first and last words
};

struct MultiplesToSample {
  Interval n{1, 1000};
  std::optional<Interval>
      m{};  // by default 1 to 10, or any number if the rules choose digits or a base
};

template <typename Item>
struct Sample {
  std::vector<Item> items;         // by rising steps
  std::vector<std::string> notes;  // such as why there are fewer than were asked for
};

// Boards of one size, end to end and row by row. An empty cell is 0, and a kind is its number: 1 to
// 9, and then 10 for A.
struct BoardArray {
  static constexpr std::uint8_t wall = 255;
  static constexpr std::uint8_t any = 254;  // a target's ?

  int rows = 0;
  int columns = 0;
  std::vector<std::uint8_t> cells{};
};

using BoardList = std::variant<BoardArray, std::vector<std::string>>;

struct StepsMatrix {
  static constexpr std::uint8_t no_solution = 255;

  BoardArray boards;                // in the order of their spellings
  std::vector<std::uint8_t> steps;  // a row for each source
};

struct DrawnBoards {
  BoardArray boards;
  std::vector<std::int32_t> steps;
};

// How to read a word list that is not plain.
struct WordListFormat {
  std::string column{};   // a name, or a number from 1
  std::string pattern{};  // a regular expression that matches each word
  std::string language{};
  std::string encoding{};
  bool lowercase_only = false;  // drop entries with capitals or non-letters
};

}  // namespace stepbase
