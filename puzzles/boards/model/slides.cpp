#include "puzzles/boards/model/slides.hpp"

#include <string_view>

namespace stepbase {

std::string slides_of(const std::vector<Move>& moves) {
  std::string slides;
  for (const Move move : moves) {  // the empty cell goes where the piece was
    if (move.from.row == move.to.row) {
      slides += move.from.column < move.to.column ? 'L' : 'R';
    } else {
      slides += move.from.row < move.to.row ? 'U' : 'D';
    }
  }
  return slides;
}

Move slide_on(const Board& board, char direction) {
  const int offset = static_cast<int>(board.spelling().find(Board::empty));
  const Place hole{offset / (board.width() + 1), offset % (board.width() + 1)};
  const auto along = [&](char back, char forth) {
    return direction == back ? -1 : (direction == forth ? 1 : 0);
  };
  return {{hole.row + along('U', 'D'), hole.column + along('L', 'R')}, hole};
}

char opposite_of(char direction) { return "DURL"[std::string_view("UDLR").find(direction)]; }

}  // namespace stepbase
