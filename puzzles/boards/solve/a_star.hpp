// The live solver for boards with several kinds of piece, where pieces do stand in each other's
// way.
//
// It is A*, from the target back to the source. Boards are taken in the order of the least length
// that a solution through them could have: their steps so far, plus a KindsBound on the rest. Among
// equals the newest goes first, and a move is priced only when its turn comes, so where nothing is
// in the way the search walks straight home.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "base/stopwatch.hpp"
#include "puzzles/boards/model/goal.hpp"
#include "puzzles/boards/solve/board_flow.hpp"

namespace stepbase {

// For all the searches of one answer. The defaults leave room within the ten seconds and 1 GB that
// users are told of; tests lower them.
struct SearchLimits {
  double seconds = 9;
  std::uint64_t bytes = 900'000'000;
};

// Serves one query, whose target is the goal, and throws once that is past the limits.
// For one thread at a time.
class AStarSearch final : public BoardDistances {
 public:
  explicit AStarSearch(Goal goal, SearchLimits limits = {});

  [[nodiscard]] const CellGraph& cells() const override { return flow_.cells(); }
  [[nodiscard]] Via via() const override { return Via::live; }

  std::optional<int> steps(const Board& source, const Board& target) override;
  std::vector<Move> solution(const Board& source, const Board& target) override;
  std::vector<Move> closer_moves(const Board& source, const Board& target) override;
  std::string count(const Board& source, const Board& target, int steps) override;

 private:
  class AStar;
  struct Solved {
    std::vector<Move> solution;
    std::optional<std::vector<Move>> closer_moves{};
  };

  // Null if there is no solution of at most that many steps, which a low bound makes quick.
  Solved* solve(const Board& source, const Board& target, int most_steps = INT32_MAX);

  Goal goal_;
  SearchLimits limits_;
  Stopwatch age_;
  BoardFlow flow_;
  std::map<std::pair<State, State>, Solved> solved_;
};

}  // namespace stepbase
