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

// Whether an answer was looked up or searched for. Both are exact.
enum class Via { table, live };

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

  // Boards are rows from the top joined by '/': 1 is a piece, 0 an empty cell, # a wall.
  [[nodiscard]] Answer board(std::string_view source, std::string_view target, Wanted wanted = {},
                             MoveRule rule = MoveRule::slide) const;

  // The digits of the smallest positive multiple of n with exactly m distinct digits, if any.
  [[nodiscard]] std::optional<std::string> multiple(int n, int m) const;

  // Words are UTF-8. The path is always filled. The words come from `use_dictionary` or
  // `use_words`, else the stored "english", else the only stored dictionary, else the system's.
  [[nodiscard]] Answer ladder(std::string_view source, std::string_view target,
                              Wanted wanted = {}) const;
  void use_dictionary(const std::string& stored_name);
  void use_words(const std::vector<std::string>& words);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace stepbase
