#pragma once

#include <string>
#include <vector>

#include "puzzles/boards/model/board.hpp"

namespace stepbase {

// A solution, kept as its moves: on a large board, all of its boards may take a gigabyte.
struct BoardPath {
  // Calls visit(board, step) for the start, as step 0, and after each move.
  template <typename Visit>
  void for_each(Visit visit) const {
    Board board = start;
    visit(board, std::size_t{0});
    for (std::size_t step = 1; step <= moves.size(); ++step) {
      board = board.after(moves[step - 1]);
      visit(board, step);
    }
  }

  [[nodiscard]] Board end() const;
  [[nodiscard]] std::vector<Board> boards() const;
  [[nodiscard]] std::vector<std::string> spellings() const;
  [[nodiscard]] BoardPath reversed() const;

  Board start;
  std::vector<Move> moves;
};

}  // namespace stepbase
