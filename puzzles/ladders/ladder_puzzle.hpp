#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzles/ladders/ladder_search.hpp"
#include "puzzles/ladders/word_graph.hpp"
#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

// Ladders among the words of a WordGraph. A source need not be in the list; a target that is not in
// it, or has another length, has no solution.
class LadderPuzzle final : public Puzzle {
 public:
  // Paths and hints keep to the `familiar` words, which are sorted, where they can.
  LadderPuzzle(std::vector<std::string> words, int length,
               const std::vector<std::string>& familiar = {});
  LadderPuzzle(const LadderPuzzle&) = delete;
  LadderPuzzle& operator=(const LadderPuzzle&) = delete;

  [[nodiscard]] const WordGraph& words() const { return words_; }

  std::optional<int> steps(const State& source, const State& target) override;
  std::vector<State> path(const State& source, const State& target) override;
  bool is_move(const State& from, const State& to) override;
  std::vector<State> next_states(const State& state) override;
  std::vector<State> closer_states(const State& state, const State& target) override;
  std::string count(const State& source, const State& target, int steps) override;
  void for_each_target(const State& source, Range steps, const TargetVisitor& visit) override;
  // The fewest words that are not familiar on a shortest ladder from this one.
  int strangeness(const State& state, const State& target) override;

 private:
  std::vector<State> any_path(const State& source, const State& target);
  const std::vector<int>& steps_to(const State& target);

  WordGraph words_;
  LadderSearch search_;
  State last_target_;
  std::vector<int> steps_to_last_;
  std::vector<bool> is_strange_;  // by word; empty if none is preferred
  std::vector<int> strangeness_;  // towards the last target, once it was asked for
};

}  // namespace stepbase
