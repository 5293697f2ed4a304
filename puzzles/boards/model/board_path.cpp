#include "puzzles/boards/model/board_path.hpp"

namespace stepbase {

Board BoardPath::end() const {
  Board board = start;
  for (const Move move : moves) board = board.after(move);
  return board;
}

std::vector<Board> BoardPath::boards() const {
  std::vector<Board> all;
  for_each([&](const Board& board, std::size_t /*step*/) { all.push_back(board); });
  return all;
}

std::vector<std::string> BoardPath::spellings() const {
  std::vector<std::string> all;
  for_each([&](const Board& board, std::size_t /*step*/) { all.push_back(board.spelling()); });
  return all;
}

BoardPath BoardPath::reversed() const {
  BoardPath back{end(), {moves.rbegin(), moves.rend()}};
  for (Move& move : back.moves) std::swap(move.from, move.to);
  return back;
}

}  // namespace stepbase
