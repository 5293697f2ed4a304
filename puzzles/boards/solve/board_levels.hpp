#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "puzzles/boards/solve/board_puzzle.hpp"
#include "puzzles/boards/solve/search_limits.hpp"
#include "puzzles/boards/solve/spelling_set.hpp"
#include "puzzles/paths/distribution.hpp"

namespace stepbase {

// The boards around a target, level by level: a BFS that goes only as far as it is asked to. To a
// Puzzle's methods, the boards that it has not reached have no solution.
class BoardLevels final : public CellPuzzle {
 public:
  // The cells must outlive it.
  BoardLevels(const Board& target, const CellGraph& cells);

  // Goes on to that level, or to the last that there is. False if it would then hold more boards
  // than `most`; the levels before stay.
  bool search_to(int steps, std::uint64_t most);

  bool search_all(Allowance& allowance);  // false if that runs out

  [[nodiscard]] int farthest() const { return static_cast<int>(starts_.size()) - 2; }  // so far
  // Sorted, and valid until the search goes on.
  [[nodiscard]] std::vector<std::string_view> level(int steps) const;
  [[nodiscard]] Distribution histogram() const;
  [[nodiscard]] std::optional<int> steps_of(std::string_view board) const;

  [[nodiscard]] const CellGraph& cells() const override { return cells_; }
  std::optional<int> steps(const Board& source) override { return steps_of(source.spelling()); }

 private:
  template <typename MayGoOn>
  bool search(int steps, MayGoOn may_go_on);

  const CellGraph& cells_;
  std::vector<int> offsets_;  // by cell
  SpellingSet boards_;
  std::vector<StateId> starts_{0, 1};  // of each whole level, and one past the last
};

}  // namespace stepbase
