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

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "values.hpp"

#define STEPBASE_API __attribute__((visibility("default")))

namespace stepbase {

class STEPBASE_API Error : public std::runtime_error {
 public:
  enum class Kind {
    bad_input,  // malformed, or past a limit
    storage,    // the database is missing, damaged, foreign or too new, or a write failed
    stopped,    // by TablebaseOptions::should_stop
  };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  [[nodiscard]] Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

class STEPBASE_API Tablebase {
 public:
  // No database: every answer is searched live, and ladders use the system's word list.
  Tablebase();
  // Opens a file written by stepbase-gen, read-only. What it lacks is searched live.
  explicit Tablebase(const std::string& database_path);
  // Either of those, with options.
  Tablebase(const std::optional<std::string>& database_path, TablebaseOptions options);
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

  // The calls below take every option of the program, and see tables that were added since the file
  // was opened.

  // With no target, it is the tiles in rising order, or for cars the exit.
  [[nodiscard]] FullAnswer solve_board(std::string_view source,
                                       std::optional<std::string_view> target,
                                       const BoardRules& rules = {}, Details details = {}) const;
  [[nodiscard]] FullAnswer solve_ladder(std::string_view source, std::string_view target,
                                        const LadderRules& rules = {}, Details details = {}) const;
  // With no m, it may have any number of distinct digits.
  [[nodiscard]] std::optional<std::string> solve_multiple(std::int64_t n,
                                                          std::optional<std::int64_t> m,
                                                          const MultipleRules& rules = {}) const;

  // What the source can reach in those steps, nearest first.
  [[nodiscard]] std::vector<Hint> board_targets(std::string_view source,
                                                const BoardRules& rules = {},
                                                Interval steps = {}) const;
  [[nodiscard]] std::vector<Hint> ladder_targets(std::string_view source,
                                                 const LadderRules& rules = {},
                                                 Interval steps = {}) const;

  // The same puzzles as `stepbase sample` draws with that seed.
  [[nodiscard]] Sample<FullAnswer> sample_boards(const SampleOptions& options,
                                                 const BoardsToSample& boards = {},
                                                 const BoardRules& rules = {}) const;
  [[nodiscard]] Sample<FullAnswer> sample_ladders(const SampleOptions& options,
                                                  const LaddersToSample& ladders = {},
                                                  const LadderRules& rules = {}) const;
  [[nodiscard]] Sample<FoundMultiple> sample_multiples(const SampleOptions& options,
                                                       const MultiplesToSample& multiples = {},
                                                       const MultipleRules& rules = {}) const;

  [[nodiscard]] std::vector<std::string> table_names() const;
  // By steps, in decimal: how many pairs a stored set or dictionary has, or how many boards a goal.
  // The name may also be a board, for the boards around it, or for their steps to the target.
  [[nodiscard]] std::vector<std::string> histogram(const std::string& name,
                                                   std::optional<std::string_view> target = {},
                                                   const BoardRules& rules = {}) const;

  // For each source, the steps to its target, or -1. One target serves all the sources, and with
  // none each has its usual one. An error names its row, from 0.
  [[nodiscard]] std::vector<std::int32_t> steps(const BoardList& sources,
                                                const std::optional<BoardList>& targets,
                                                const BoardRules& rules = {}) const;
  // Of a stored set, or of one such as 3x4-6.
  [[nodiscard]] StepsMatrix matrix(const std::string& set) const;
  // Boards of a stored goal table, which has that name or serves that goal. Each draw is uniform
  // among those with such steps, so a board may come twice.
  [[nodiscard]] DrawnBoards draw(const std::string& goal, std::int64_t number, std::int64_t seed,
                                 Interval steps = {}, const BoardRules& rules = {}) const;

  // An answer's path as a picture. The kinds are numbers if the source is written so.
  [[nodiscard]] std::string board_svg(std::string_view source, std::string_view target,
                                      const std::vector<std::string>& path,
                                      const BoardRules& rules = {}) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

STEPBASE_API std::string ladder_svg(const std::vector<std::string>& path);

// The boards may be written in any form, and must have one size. A capital X is a piece, and not a
// wall. An error names its row, from 0.
STEPBASE_API BoardArray array_of_boards(const std::vector<std::string>& boards);
STEPBASE_API std::vector<std::string> spellings_of(const BoardArray& boards);

// The words of a file in any form that `stepbase --words` reads, sorted.
STEPBASE_API std::vector<std::string> read_word_list(const std::string& path,
                                                     const WordListFormat& format = {});

}  // namespace stepbase
