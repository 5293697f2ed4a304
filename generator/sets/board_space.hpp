#pragma once

#include <span>
#include <vector>

#include "generator/search/block_search.hpp"
#include "puzzles/boards/index/board_index.hpp"
#include "puzzles/paths/distribution.hpp"

namespace stepbase {

// A set's graph, numbered for the block search: the boards of parity 0 in order, then the others.
// A level then reads one half of the lanes and writes the other, which takes a third less time than
// with the two mixed. Immutable once built.
class BoardSpace {
 public:
  BoardSpace(const BoardIndex& index, bool uses_parity);
  BoardSpace(const BoardSpace&) = delete;
  BoardSpace& operator=(const BoardSpace&) = delete;

  static double bytes_for(const BoardSet& set);

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] StateId state_of(StateId board) const { return states_[board]; }

  // Takes and gives the boards' own numbers. If parity is used, the boards must share theirs.
  BlockResult search(BlockSearch& search, std::span<const StateId> boards, Rows rows) const;

 private:
  std::vector<StateId> states_;  // by board
  std::vector<StateId> boards_;  // by state
  Graph graph_;
  SearchSpace space_;
};

Distribution profile_of(const std::vector<Ring>& rings);

}  // namespace stepbase
