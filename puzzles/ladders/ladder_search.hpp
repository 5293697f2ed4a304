#pragma once

#include <array>
#include <span>
#include <vector>

#include "puzzles/ladders/word_graph.hpp"

namespace stepbase {

// BFS from both ends of a ladder. It keeps its arrays between searches, so each costs only what it
// visits. For one thread at a time; the graph must outlive it.
class LadderSearch {
 public:
  explicit LadderSearch(const WordGraph& words);

  // A shortest ladder from any of the sources, with both ends; empty if there is none.
  std::vector<StateId> shortest(std::span<const StateId> sources, StateId target);

 private:
  struct Visit {
    StateId state;         // a word or a family
    std::uint32_t parent;  // a position in the same list; its own for a start
  };
  // One end's search. Its last level begins at `level`.
  struct End {
    std::vector<Visit> visits;
    std::size_t count = 0;
    std::size_t level = 0;
    std::uint8_t flag = 0;
  };

  bool advance(End& end);

  const Graph& graph_;
  std::uint64_t searches_ = 0;
  std::vector<StateId> components_;
  std::vector<std::uint8_t> flags_;  // by state: the flags of the ends that have been there
  std::array<End, 2> ends_;
  std::vector<Visit> steps_;  // a batch of links, each with its parent
};

}  // namespace stepbase
