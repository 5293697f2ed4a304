#pragma once

#include <string>
#include <vector>

#include "puzzles/ladders/ladder_search.hpp"
#include "puzzles/ladders/word_graph.hpp"
#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

// The words of a WordGraph, with the searches that all of its puzzles share.
// For one thread at a time.
class Ladders {
 public:
  // Paths and hints keep to the `familiar` words, which are sorted, where they can.
  Ladders(std::vector<std::string> words, int length,
          const std::vector<std::string>& familiar = {});
  Ladders(const Ladders&) = delete;
  Ladders& operator=(const Ladders&) = delete;

  [[nodiscard]] const WordGraph& words() const { return words_; }
  [[nodiscard]] bool has_familiar_words() const { return !is_strange_.empty(); }

  // With both ends, familiar or not; empty if there is none. It searches from both ends.
  std::vector<State> any_shortest(const State& source, const State& target);

  // These are by word. Each costs a search of the whole graph, so the last target's are kept.
  const std::vector<int>& steps_to(const State& target);
  // The fewest words that are not familiar on a shortest ladder. The target is in the list.
  const std::vector<int>& strangeness_to(const State& target);

 private:
  WordGraph words_;
  LadderSearch search_;
  std::vector<bool> is_strange_;  // by word; empty if none is preferred
  State last_target_;
  std::vector<int> steps_to_last_;
  std::vector<int> strangeness_;  // towards the last target, once it was asked for
};

}  // namespace stepbase
