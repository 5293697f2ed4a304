#pragma once

#include <map>
#include <unordered_set>

#include "puzzles/boards/solve/kinds_bound.hpp"
#include "puzzles/sampling/board_climb.hpp"
#include "puzzles/sampling/patience.hpp"
#include "puzzles/sampling/sampler.hpp"
#include "puzzles/sampling/sources.hpp"

namespace stepbase {

// Draws different boards at given distances from one goal: uniformly from the Sources, and where
// those end too soon, by climbs.
class GoalSampler {
 public:
  // For one board that is past the sources and has several kinds. It may throw at a search's limit.
  using MakePuzzle = std::function<std::unique_ptr<BoardPuzzle>()>;

  // The sources must outlive it.
  GoalSampler(const Goal& goal, const SampleRequest& request, const PairFilter& wanted,
              Sources& sources, MakePuzzle make_puzzle);

  Ranges run();  // returns the distances that had too few

  [[nodiscard]] const std::multimap<int, Board>& drawn() const { return drawn_; }  // by steps
  // The distances at which many boards in a row did not fit, or its patience ran out.
  [[nodiscard]] const Ranges& given_up() const { return given_up_; }
  int detour(const Board& source, int steps);

 private:
  int farthest();
  Climb climb(int steps, const std::function<bool()>& is_over);
  bool draw(int steps);
  bool is_wanted(const Board& source, int steps);
  void keep(const Board& source, int steps);

  Board goal_;
  SampleRequest request_;
  PairFilter wanted_;
  Sources& sources_;
  MakePuzzle make_puzzle_;
  FlowPuzzle flow_;  // for identical pieces
  KindsBound bound_;
  Random random_;
  std::map<int, Shuffle> left_;  // by steps
  std::unordered_set<Board> taken_;
  std::multimap<int, Board> drawn_;
  Patience patience_;
  Ranges given_up_;
};

}  // namespace stepbase
