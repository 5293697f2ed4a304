#pragma once

#include <map>
#include <vector>

#include "query/answers/board_answers.hpp"

namespace stepbase {

// Some boards with their exact steps to one goal. Each but the goal has a known neighbour that is
// nearer.
class KnownWays {
 public:
  // Both must outlive this.
  KnownWays(const Goal& goal, BoardAnswers& answers) : goal_(goal), answers_(answers) {}

  // Adds a shortest solution, and then up to `most` boards: those nearest to it, with their ways
  // home.
  void add(const BoardPath& path, std::size_t most);
  [[nodiscard]] const std::map<State, int>& steps() const { return steps_; }

 private:
  // A shortest solution; empty if a short search finds none.
  std::vector<Board> way_home(const Board& board);
  [[nodiscard]] bool has_neighbour_at(const Board& board, int steps) const;

  const Goal& goal_;
  BoardAnswers& answers_;
  std::unique_ptr<BoardPuzzle> puzzle_;  // for its moves
  std::map<State, int> steps_;
};

}  // namespace stepbase
