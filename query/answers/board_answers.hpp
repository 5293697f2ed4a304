#pragma once

#include <memory>
#include <optional>
#include <string>

#include "puzzles/boards/patterns/pattern_puzzle.hpp"
#include "puzzles/boards/solve/board_flow.hpp"
#include "puzzles/boards/solve/search_limits.hpp"
#include "query/answers/layout_answers.hpp"
#include "query/answers/pair_answer.hpp"
#include "query/answers/tables.hpp"

namespace stepbase {

// Each hint is a flow of its own.
inline constexpr int max_live_hint_cells = 32 * 32;

// All of an answer but its source and target.
PairAnswer answer_by(BoardPuzzle& puzzle, const Board& source, const Request& request);

// Chooses the table or the solver for each query on boards. The tables must outlive it.
class BoardAnswers {
 public:
  explicit BoardAnswers(Tables& tables) : tables_(tables) {}

  PairAnswer answer(Board source, Goal goal, const Request& request);
  // Whether that answer takes a search, which may be long.
  [[nodiscard]] bool needs_search(const Board& source, const Goal& goal) const;

  // How many boards lie at each distance from the goal, and one of the farthest.
  PairSummary summary_around(const Goal& goal);

  // The puzzles and tables below are valid until the tables are refreshed.

  // These two throw if there is no table, and no search is allowed.
  // For a goal that is not simple: all that the source can reach, with their steps to it.
  std::unique_ptr<TableLayoutPuzzle> whole_layout(const Board& source, const Goal& goal);
  // The boards that the source can reach, with their steps from it. `begin` is first told
  // how they are found.
  void for_each_from(const Board& source, const Rule& rule, Range steps,
                     const std::function<void(Via)>& begin, const StateVisitor& visit);
  // For what is only a remark or an extra. With no table, it throws once a search has taken that
  // many bytes, so it ends at the same point on every run.
  std::unique_ptr<BoardPuzzle> quick_puzzle_for(const Board& source, const Goal& goal,
                                                std::uint64_t bytes = 20'000'000);
  // For one of many tries, which may give up: it has a part of the usual limits.
  std::unique_ptr<BoardPuzzle> brief_puzzle_for(const Goal& goal);
  // True only if it is certain, after at most a quick search.
  bool surely_reaches(const Board& source, const Goal& goal);

  SetReader* set_table_for(const Goal& goal);    // of the set that holds it, or null
  GoalReader* goal_table_for(const Goal& goal);  // that serves it, or null
  void allow_live(const Goal& goal) const;       // throws unless a search is allowed

  // Such as "king" or "cycle:6", or the rule of the stored table with that name.
  Rule rule_called(const std::string& name);

  SearchLimits limits;  // of each answer
  // Those on other threads may be given the same one.
  std::shared_ptr<PatternCache> patterns = std::make_shared<PatternCache>();

 private:
  // Most rows of a file are of one set.
  struct LastSet {
    Goal like;
    std::uint64_t edition;
    SetReader* table;
    std::shared_ptr<BoardFlow> flow{};
  };

  PairAnswer solve(const Board& source, const Goal& goal, const Request& request);
  template <typename Stored>
  PairAnswer solve_backwards(Stored& back, const Goal& goal, const Request& request);
  std::unique_ptr<BoardPuzzle> stored_puzzle_for(const Goal& goal);  // or null
  // By stored patterns, or null.
  std::unique_ptr<PatternPuzzle> guided_puzzle_for(const Goal& goal, const SearchLimits& within);
  std::unique_ptr<BoardPuzzle> live_puzzle_for(const Goal& goal, const SearchLimits& within);
  std::unique_ptr<BoardPuzzle> flow_or_a_star(const Goal& goal, const SearchLimits& within);
  // For a goal that is not simple, and has no table of its own.
  std::unique_ptr<BoardPuzzle> open_puzzle_for(const Board& source, const Goal& goal,
                                               const SearchLimits& within);
  // For identical pieces.
  LastSet& set_of(const Goal& goal);
  const std::shared_ptr<BoardFlow>& flow_for(const Goal& goal);

  Tables& tables_;
  std::optional<LastSet> last_set_;
  std::optional<std::pair<std::string, Rule>> last_named_rule_;
};

}  // namespace stepbase
