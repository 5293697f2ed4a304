#include "puzzles/boards/model/board.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/error.hpp"

namespace stepbase {
namespace {

constexpr auto is_cell = [] {
  std::array<bool, 256> cells{};
  for (const char symbol : Board::symbols) cells[symbol] = true;
  cells[Board::wall] = true;
  return cells;
}();

}  // namespace

std::string Place::text() const { return formatted("({},{})", row + 1, column + 1); }

std::string Move::text() const {
  return formatted("{}{} -> {}", piece == 0 ? "" : std::string{piece, ' '}, from.text(), to.text());
}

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

bool Board::has_only_symbols(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return is_cell[byte] || byte == '/'; });
}

Board Board::parse(std::string_view spelling, std::string_view as_typed, std::string_view also) {
  Board board;
  int cells = 0;  // in the row being read
  for (const char cell : spelling) {
    if (cell == '/') {
      board.end_row(std::exchange(cells, 0), as_typed);
      continue;
    }
    ++cells;
    if (!is_cell[static_cast<unsigned char>(cell)] && also.find(cell) == std::string_view::npos) {
      throw bad_input(
          "board {}: row {}, column {} is not a piece (1-9, A-{}), 0 (empty) or # (a wall){}",
          excerpt(as_typed), board.height_ + 1, cells, also.starts_with(more_letters) ? 'Z' : 'W',
          cell == any ? "; only a target may have ?" : "");
    }
    board.has_wildcards_ |= cell == any;
    board.walls_ += cell == wall ? 1 : 0;
    if (!is_piece(cell)) continue;
    ++board.pieces_;
    board.kinds_ |= 1ULL << value_of(cell);
  }
  if (cells > 0 || board.height_ == 0) board.end_row(cells, as_typed);
  board.spelling_ = spelling.substr(0, board.height_ * (board.width_ + 1) - 1);
  if (board.height_ == 1) board.spelling_ += '/';
  return board;
}

int Board::count(char symbol) const { return std::ranges::count(spelling_, symbol); }

bool Board::contains(Place place) const {
  return place.row >= 0 && place.row < height_ && place.column >= 0 && place.column < width_;
}

Board Board::shape() const { return only(empty); }

Board Board::only(char kind) const {
  Board cleared = *this;
  std::ranges::replace_if(
      cleared.spelling_, [&](char cell) { return is_piece(cell) && cell != kind; }, empty);
  cleared.pieces_ = is_piece(kind) ? count(kind) : 0;
  cleared.kinds_ &= 1ULL << value_of(kind);
  return cleared;
}

bool Board::has_shape_of(const Board& other) const {
  if (height_ != other.height_ || width_ != other.width_ || walls_ != other.walls_) return false;
  return walls_ == 0 || std::equal(spelling_.begin(), spelling_.end(), other.spelling_.begin(),
                                   [](char a, char b) { return (a == wall) == (b == wall); });
}

bool Board::matches(std::string_view spelling, std::string_view target) {
  return std::ranges::equal(spelling, target,
                            [](char own, char due) { return own == due || due == any; });
}

Board Board::rearranged(std::string spelling) const {
  Board other;
  other.spelling_ = std::move(spelling);
  other.height_ = height_;
  other.width_ = width_;
  other.pieces_ = pieces_;
  other.walls_ = walls_;
  other.has_wildcards_ = has_wildcards_;
  other.kinds_ = kinds_;
  return other;
}

Board Board::after(Move move) const {
  Board moved = *this;
  if (move.piece == 0) {
    std::swap(moved.spelling_[offset(move.from)], moved.spelling_[offset(move.to)]);
    return moved;
  }
  std::ranges::replace(moved.spelling_, move.piece, empty);
  for (int at = 0; at < std::ssize(spelling_); ++at) {
    if (spelling_[at] == move.piece) {
      moved.spelling_[at + offset(move.to) - offset(move.from)] = move.piece;
    }
  }
  return moved;
}

void require_one_shape(const Board& source, const Board& target) {
  if (source.height() != target.height() || source.width() != target.width()) {
    throw bad_input("the boards are {}x{} and {}x{}; a move keeps the size", source.height(),
                    source.width(), target.height(), target.width());
  }
  const auto is_alike = [](char own, char due) {
    return due == Board::any || (own == Board::wall) == (due == Board::wall);
  };
  if (!source.has_shape_of(target) &&
      !std::ranges::equal(source.spelling(), target.spelling(), is_alike)) {
    throw bad_input("the boards have different walls; a move keeps the walls");
  }
}

void require_one_set(const Board& source, const Board& target) {
  require_one_shape(source, target);
  if (source.pieces() != target.pieces()) {
    throw bad_input("the boards have {} and {} pieces; a move keeps the count", source.pieces(),
                    target.pieces());
  }
  if (source.is_plain() && target.is_plain()) return;
  std::array<int, Board::symbols.size()> surplus{};
  for (const char cell : source.spelling()) {
    if (Board::is_piece(cell)) ++surplus[Board::value_of(cell)];
  }
  for (const char cell : target.spelling()) {
    if (!Board::is_piece(cell) || --surplus[Board::value_of(cell)] >= 0) continue;
    throw bad_input("the boards have {} and {} pieces of kind {}; a move keeps each count",
                    source.count(cell), target.count(cell), cell);
  }
}

Move move_between(std::string_view before, std::string_view after) {
  const int stride = static_cast<int>(before.find('/')) + 1;
  Move move;
  for (int offset = 0; offset < std::ssize(before); ++offset) {
    if (before[offset] == after[offset]) continue;
    const Place place{offset / stride, offset % stride};
    if (Board::is_piece(before[offset])) {
      move.from = place;
    } else {
      move.to = place;
    }
  }
  return move;
}

Move rigid_move_between(std::string_view before, std::string_view after) {
  const auto [old_cell, new_cell] =
      std::mismatch(before.begin(), before.end(), after.begin(), after.end());
  if (old_cell == before.end() || new_cell == after.end()) return {};
  const char piece = Board::is_piece(*old_cell) ? *old_cell : *new_cell;
  const auto place_in = [&](std::string_view board) {
    const int stride = static_cast<int>(board.find('/')) + 1;
    const int offset = static_cast<int>(board.find(piece));
    return Place{offset / stride, offset % stride};
  };
  return {place_in(before), place_in(after), piece};
}

}  // namespace stepbase
