#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace stepbase {

inline constexpr int max_board_cells = 64 * 64;

// A cell's row and column, from 0 at the top left.
struct Place {
  int row = 0;
  int column = 0;

  [[nodiscard]] std::string text() const;  // from 1, as users count: "(1,2)"
  bool operator==(const Place&) const = default;
};

struct Move {
  Place from;
  Place to;
  // If not 0, all the cells with this symbol move, and the places are those of the first of them.
  char piece = 0;

  [[nodiscard]] std::string text() const;  // "(1,2) -> (1,3)", after any piece
  bool operator==(const Move&) const = default;
};

// A rectangle of pieces, empty cells and walls. It is kept as its spelling, "1100/0#00", so that
// printing is free. A board with no pieces serves as a shape. A piece's symbol is its kind, and
// pieces of one kind are alike.
class Board {
 public:
  // The empty cell, and then the kinds. They end before X, which users type for a wall.
  static constexpr std::string_view symbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVW";
  static constexpr char piece = '1';  // where no kind is named
  static constexpr char empty = '0';
  static constexpr char wall = '#';

  static constexpr char any = '?';  // in a target
  // Blocks and cars may have these symbols too.
  static constexpr std::string_view more_letters = "XYZ";

  static bool is_piece(char cell) { return cell > empty && cell != any; }
  // The place in `symbols` of a cell that is no wall.
  static int value_of(char cell) { return cell <= '9' ? cell - '0' : cell - 'A' + 10; }

  Board(int height, int width);  // all empty
  // Reads a spelling: rows of `symbols` and walls, joined by '/'. For what users type, see
  // board_notation.hpp. Errors quote `as_typed`.
  // `also` are the other symbols that it may have.
  static Board parse(std::string_view spelling, std::string_view as_typed,
                     std::string_view also = "");
  static Board parse_any(std::string_view spelling) { return parse(spelling, spelling, "XYZ?"); }
  static Board parse(std::string_view spelling) { return parse(spelling, spelling); }
  // Whether the text has nothing that a spelling could not have.
  static bool has_only_symbols(std::string_view text);

  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int pieces() const { return pieces_; }
  [[nodiscard]] int walls() const { return walls_; }
  [[nodiscard]] int free_cells() const { return height_ * width_ - walls_; }
  [[nodiscard]] bool has_kinds() const { return (kinds_ & (kinds_ - 1)) != 0; }  // more than one
  [[nodiscard]] bool is_plain() const { return kinds_ <= 2; }  // every piece is a `piece`
  [[nodiscard]] bool has_wildcards() const { return has_wildcards_; }
  [[nodiscard]] int count(char symbol) const;
  [[nodiscard]] const std::string& spelling() const& { return spelling_; }
  [[nodiscard]] std::string spelling() && { return std::move(spelling_); }

  [[nodiscard]] bool contains(Place place) const;
  // Where a cell stands in the spelling.
  [[nodiscard]] int offset(Place place) const { return place.row * (width_ + 1) + place.column; }
  [[nodiscard]] char at(Place place) const { return spelling_[offset(place)]; }

  [[nodiscard]] Board shape() const;
  [[nodiscard]] Board only(char kind) const;  // with the other kinds taken off
  [[nodiscard]] bool has_shape_of(const Board& other) const;
  // Whether it has what the target has on each cell but the wildcards.
  [[nodiscard]] bool matches(const Board& target) const {
    return matches(spelling_, target.spelling_);
  }
  static bool matches(std::string_view spelling, std::string_view target);

  // The spelling must have this board's walls and pieces, so it needs no parsing.
  [[nodiscard]] Board rearranged(std::string spelling) const;
  // The move must take a piece to cells that are empty, or its own.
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
  bool has_wildcards_ = false;
  std::uint64_t kinds_ = 0;  // a bit for each, by its value
};

// As a Puzzle's position.
inline const std::string& spelling_of(const Board& board) { return board.spelling(); }
inline Board after(const Board& board, Move move) { return board.after(move); }

// Throws unless the boards have one size and the same walls. A wildcard may stand over a wall.
void require_one_shape(const Board& source, const Board& target);
// The same, and they must have as many pieces of each kind.
void require_one_set(const Board& source, const Board& target);

// The move between the spellings of two boards that are one move apart.
Move move_between(std::string_view before, std::string_view after);
Move rigid_move_between(std::string_view before, std::string_view after);

}  // namespace stepbase

template <>
struct std::hash<stepbase::Board> {
  std::size_t operator()(const stepbase::Board& board) const {
    return std::hash<std::string>()(board.spelling());
  }
};
