#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace stepbase {

inline constexpr int max_board_cells = 64 * 64;

// A cell's row and column, from 0 at the top left.
struct Place {
  int row = 0;
  int column = 0;
  bool operator==(const Place&) const = default;
};

struct Move {
  Place from;
  Place to;
  bool operator==(const Move&) const = default;
};

// A rectangle of pieces, empty cells and walls. It is kept as its spelling, "1100/0#00", so that
// printing is free. A board with no pieces serves as a shape.
class Board {
 public:
  static constexpr char piece = '1';
  static constexpr char empty = '0';
  static constexpr char wall = '#';

  Board(int height, int width);  // all empty
  // Rows are parted by '/' or white space; '.' is empty and 'x' a wall. 16 bare cells are 4x4.
  static Board parse(std::string_view text);

  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int pieces() const { return pieces_; }
  [[nodiscard]] int walls() const { return walls_; }
  [[nodiscard]] int free_cells() const { return height_ * width_ - walls_; }
  [[nodiscard]] const std::string& spelling() const& { return spelling_; }
  [[nodiscard]] std::string spelling() && { return std::move(spelling_); }

  [[nodiscard]] bool contains(Place place) const;
  // Where a cell stands in the spelling.
  [[nodiscard]] int offset(Place place) const { return place.row * (width_ + 1) + place.column; }
  [[nodiscard]] char at(Place place) const { return spelling_[offset(place)]; }

  [[nodiscard]] Board shape() const;
  [[nodiscard]] bool has_shape_of(const Board& other) const;
  // The move must take a piece to an empty cell.
  [[nodiscard]] Board after(Move move) const;

  bool operator==(const Board&) const = default;

 private:
  Board() = default;
  void end_row(int cells, std::string_view text);

  std::string spelling_;
  int height_ = 0;
  int width_ = 0;
  int pieces_ = 0;
  int walls_ = 0;
};

// Throws unless the boards have one size, the same walls and as many pieces.
void require_one_set(const Board& source, const Board& target);

// The move between the spellings of two boards that are one move apart.
Move move_between(std::string_view before, std::string_view after);

}  // namespace stepbase
