#include "puzzles/boards/board.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace stepbase {
namespace {

constexpr int bare_side = 4;

}  // namespace

Board::Board(int height, int width) : height_(height), width_(width) {
  if (height < 1 || width < 1 || height > max_board_cells / width) {
    throw bad_input("a board has 1 to {} cells, not {}x{}", max_board_cells, height, width);
  }
  for (int row = 0; row < height; ++row) spelling_.append(width, empty).push_back('/');
  if (height > 1) spelling_.pop_back();
}

void Board::end_row(int cells, std::string_view text) {
  if (height_ == 0) width_ = cells;
  ++height_;
  if (cells == 0) throw bad_input("board {}: row {} is empty", excerpt(text), height_);
  if (cells != width_) {
    throw bad_input("board {}: row {} has {}, but row 1 has {}", excerpt(text), height_,
                    counted(cells, "cell"), width_);
  }
  if (std::int64_t{cells} * height_ > max_board_cells) {
    throw bad_input("board {} is past the limit of {} cells (64x64)", excerpt(text),
                    max_board_cells);
  }
}

Board Board::parse(std::string_view text) {
  Board board;
  board.spelling_.resize(text.size() + 1);
  char* out = board.spelling_.data();
  int cells = 0;            // in the row being read
  bool after_slash = true;  // so that a leading or doubled '/' is an empty row
  bool has_slash = false;
  for (const char symbol : text) {
    if (symbol == piece || symbol == empty) {
      board.pieces_ += symbol == piece ? 1 : 0;
      *out++ = symbol;
    } else if (symbol == '.') {
      *out++ = empty;
    } else if (symbol == wall || symbol == 'x' || symbol == 'X') {
      ++board.walls_;
      *out++ = wall;
    } else if (symbol == '/' || is_blank(symbol)) {
      if (cells > 0 || (symbol == '/' && after_slash)) {
        board.end_row(std::exchange(cells, 0), text);
        *out++ = '/';
        after_slash = false;
      }
      if (symbol == '/') after_slash = has_slash = true;
      continue;
    } else {
      throw bad_input("board {}: row {}, column {} is not 1 (a piece), 0 (empty) or # (a wall)",
                      excerpt(text), board.height_ + 1, cells + 1);
    }
    ++cells;
  }
  if (cells > 0) {
    board.end_row(cells, text);
    *out++ = '/';
  }
  if (board.height_ == 0) throw bad_input("a board is blank; write it like 1100/0011");
  board.spelling_.resize(out - board.spelling_.data() - (board.height_ > 1 ? 1 : 0));
  if (board.height_ > 1 || has_slash) return board;

  if (board.width_ != bare_side * bare_side) {
    throw bad_input(
        "board {} has {} and no '/'; write 16 cells for 4x4 (a spreadsheet may drop leading "
        "zeros), or end each row with '/'",
        excerpt(text), counted(board.width_, "cell"));
  }
  board.spelling_.pop_back();
  for (int row = bare_side - 1; row > 0; --row) board.spelling_.insert(row * bare_side, 1, '/');
  board.height_ = board.width_ = bare_side;
  return board;
}

bool Board::contains(Place place) const {
  return place.row >= 0 && place.row < height_ && place.column >= 0 && place.column < width_;
}

Board Board::shape() const {
  Board cleared = *this;
  std::replace(cleared.spelling_.begin(), cleared.spelling_.end(), piece, empty);
  cleared.pieces_ = 0;
  return cleared;
}

bool Board::has_shape_of(const Board& other) const {
  if (height_ != other.height_ || width_ != other.width_ || walls_ != other.walls_) return false;
  return walls_ == 0 || std::equal(spelling_.begin(), spelling_.end(), other.spelling_.begin(),
                                   [](char a, char b) { return (a == wall) == (b == wall); });
}

Board Board::after(Move move) const {
  Board moved = *this;
  std::swap(moved.spelling_[offset(move.from)], moved.spelling_[offset(move.to)]);
  return moved;
}

void require_one_set(const Board& source, const Board& target) {
  if (source.height() != target.height() || source.width() != target.width()) {
    throw bad_input("the boards are {}x{} and {}x{}; a move keeps the size", source.height(),
                    source.width(), target.height(), target.width());
  }
  if (!source.has_shape_of(target)) {
    throw bad_input("the boards have different walls; a move keeps the walls");
  }
  if (source.pieces() != target.pieces()) {
    throw bad_input("the boards have {} and {} pieces; a move keeps the count", source.pieces(),
                    target.pieces());
  }
}

Move move_between(std::string_view before, std::string_view after) {
  const int stride = static_cast<int>(before.find('/')) + 1;
  Move move;
  for (int offset = 0; offset < std::ssize(before); ++offset) {
    if (before[offset] == after[offset]) continue;
    const Place place{offset / stride, offset % stride};
    if (before[offset] == Board::piece) {
      move.from = place;
    } else {
      move.to = place;
    }
  }
  return move;
}

}  // namespace stepbase
