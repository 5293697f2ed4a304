// The C++ API of stepbase: exact answers for sliding boards, multiples and word ladders.
//
//   stepbase::Tablebase tablebase("stepbase.db");
//   tablebase.board("1111/0000/1110/0010", "1010/0101/1010/0101").steps;  // 4
//
// Threads: any number of threads may call one Tablebase; the calls take turns. For calls that run
// in parallel, give each thread a Tablebase of its own, which may open the same file.
// Errors: every failure is a stepbase::Error (or std::bad_alloc), and leaves the Tablebase usable.
// A puzzle with no solution is an answer, not an error.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#define STEPBASE_API __attribute__((visibility("default")))

namespace stepbase {

class STEPBASE_API Error : public std::runtime_error {
 public:
  enum class Kind {
    bad_input,  // malformed, or past a limit
    storage,    // the database is missing, damaged, foreign or too new, or a write failed
  };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  [[nodiscard]] Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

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

class STEPBASE_API Tablebase {
 public:
  // No database: every answer is searched live, and ladders use the system's word list.
  Tablebase();
  // Opens a file written by stepbase-gen, read-only. What it lacks is searched live.
  explicit Tablebase(const std::string& database_path);
  // A Tablebase that was moved from may only be assigned to or destroyed.
  Tablebase(Tablebase&& other) noexcept;
  Tablebase& operator=(Tablebase&& other) noexcept;
  ~Tablebase();

  // Boards are rows from the top joined by '/': 0 is an empty cell, # a wall, and 1 to 9 and A to W
  // are kinds of piece. Forms such as "1 2 3/4 5 0" and "[[1,2],[3,0]]" are read too. With several
  // kinds and no goal table, it throws after ten seconds of processor time, or 1 GB.
  [[nodiscard]] Answer board(std::string_view source, std::string_view target, Wanted wanted = {},
                             MoveRule rule = MoveRule::slide) const;

  // The same on a graph, whose boards are one row with a cell for each vertex, such as "111000/".
  // It is a family such as "cycle:6", the name of a stored table, or an edge list's or graph6 file.
  [[nodiscard]] Answer board_on(const std::string& graph, std::string_view source,
                                std::string_view target, Wanted wanted = {}) const;

  // The same for pieces of several cells. `moves` is "blocks" or "cars", with any metric, as in
  // "cars:cell". For cars the target may be empty. In any of these three, a target's ? matches any
  // cell.
  [[nodiscard]] Answer blocks(const std::string& moves, std::string_view source,
                              std::string_view target = "", Wanted wanted = {}) const;

  // The digits of the smallest positive multiple of n with exactly m distinct digits, if any.
  [[nodiscard]] std::optional<std::string> multiple(int n, int m) const;

  // The same in a base from 2 to 10, with digits from a set such as "01", and any number of
  // distinct ones unless m is given.
  [[nodiscard]] std::optional<std::string> digit_multiple(int n, std::string_view digits,
                                                          int base = 10,
                                                          std::optional<int> m = {}) const;

  // Words are UTF-8. The path is always filled. The words come from `use_dictionary` or
  // `use_words`, else the stored "english", else the only stored dictionary, else the system's.
  [[nodiscard]] Answer ladder(std::string_view source, std::string_view target,
                              Wanted wanted = {}) const;
  void use_dictionary(const std::string& stored_name);
  void use_words(const std::vector<std::string>& words);
  // For all later ladders. Until then, a stored dictionary has the moves that it was stored with.
  void use_ladder_moves(LadderMoves moves);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace stepbase
