// Judges a proposed solution, which need not be the one that we would give.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "input/queries/solution_text.hpp"
#include "query/answers/answers.hpp"

namespace stepbase {

struct Verdict {
  // The first step that is illegal, missing or unreadable.
  struct Fault {
    std::string error;
    std::uint64_t line;
  };

  std::optional<int> best{};
  bool is_best_known = true;     // false if the search for it reached a limit
  std::int64_t steps = 0;        // that were legal
  bool says_impossible = false;  // and is right
  std::optional<Fault> fault{};
  std::optional<CausedError> unreadable{};  // if the fault is that the file is malformed
  std::string note{};                       // how the steps were read, if not in the usual way

  [[nodiscard]] bool is_optimal() const { return !fault && (says_impossible || steps == best); }
};

// The steps are judged before the best is searched for. Where they can be read in several ways, the
// verdict is that of the first way which is valid, or else of the one that gets farthest. The words
// are in normal spelling.
Verdict check_ladder(Dictionary& dictionary, const State& source, const State& target,
                     const SolutionText& solution);

// The same for boards, under one rule. A class has the same puzzle in many rows, so it remembers
// each one's best. The answers must outlive it.
class BoardChecker {
 public:
  explicit BoardChecker(Answers& answers) : answers_(answers) {}

  Verdict check(const Board& source, const Goal& goal, const SolutionText& solution);

 private:
  struct Best {
    std::optional<int> steps{};
    std::optional<CausedError> limit{};  // that the search reached
    bool is_final = false;               // or else a longer search may find it
  };

  const Best& best_of(const Board& source, const Goal& goal, bool is_needed);

  Answers& answers_;
  std::map<std::pair<State, State>, Best> known_;
};

}  // namespace stepbase
