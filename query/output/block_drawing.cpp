#include "query/output/block_drawing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzles/boards/model/target.hpp"

namespace stepbase {
namespace {

class BlockDrawer {
 public:
  BlockDrawer(const Board& board, const Goal& goal, std::optional<Move> move, bool has_colour)
      : board_(board), goal_(goal), exits_(exits_of(goal)), move_(move), has_colour_(has_colour) {}

  // The corners and edges above a row.
  void draw_top(int row, Line& line) const {
    for (int column = 0; column <= board_.width(); ++column) {
      const bool has_across = has_top({row, column - 1}) || has_top({row, column});
      const bool has_down = has_left({row - 1, column}) || has_left({row, column});
      const char* corner = has_across ? (has_down ? "+" : "-") : (has_down ? "|" : " ");
      line.add(corner, has_across || has_down ? "" : colour_of({row, column}));
      if (column == board_.width()) break;
      if (is_exit({row, column}, {-1, 0}) || is_exit({row - 1, column}, {1, 0})) {
        line.add(row == 0 ? "^^" : "vv", has_colour_ ? "1;31" : "");
      } else {
        line.add(has_top({row, column}) ? "--" : "  ",
                 has_top({row, column}) ? "" : colour_of({row, column}));
      }
    }
  }

  void draw_cells(int row, Line& line) const {
    for (int column = 0; column <= board_.width(); ++column) {
      if (is_exit({row, column}, {0, -1}) || is_exit({row, column - 1}, {0, 1})) {
        line.add(column == 0 ? "<" : ">", has_colour_ ? "1;31" : "");
      } else {
        line.add(has_left({row, column}) ? "|" : " ",
                 has_left({row, column}) ? "" : colour_of({row, column}));
      }
      if (column < board_.width()) line.add(text_of({row, column}), colour_of({row, column}));
    }
  }

 private:
  [[nodiscard]] char at(Place place) const {
    return board_.contains(place) ? board_.at(place) : '\0';
  }
  [[nodiscard]] bool has_top(Place place) const {
    return at(place) != at({place.row - 1, place.column});
  }
  [[nodiscard]] bool has_left(Place place) const {
    return at(place) != at({place.row, place.column - 1});
  }
  [[nodiscard]] bool is_wanted(char piece) const {
    return goal_.board.has_wildcards() && goal_.board.count(piece) > 0;
  }

  [[nodiscard]] bool is_exit(Place cell, Leap way) const {
    return std::ranges::any_of(exits_, [&](const Exit& exit) {
      return exit.cell == cell && exit.way.down == way.down && exit.way.right == way.right;
    });
  }

  [[nodiscard]] std::string text_of(Place place) const {
    const char cell = at(place);
    if (!Board::is_piece(cell)) return cell == Board::wall ? "##" : ". ";
    const bool is_first = std::cmp_equal(board_.spelling().find(cell), board_.offset(place));
    return {is_first || is_wanted(cell) ? cell : ' ',
            is_first && move_ && move_->piece == cell ? '\'' : ' '};
  }

  [[nodiscard]] std::string_view colour_of(Place place) const {
    constexpr std::array<std::string_view, 4> backgrounds{"97;44", "30;42", "97;45", "30;46"};
    const char cell = at(place);
    if (!has_colour_ || !Board::is_piece(cell)) return "";
    if (is_wanted(cell)) return "1;97;41";
    return move_ && move_->piece == cell ? "30;43"
                                         : backgrounds[Board::value_of(cell) % backgrounds.size()];
  }

  const Board& board_;
  const Goal& goal_;
  std::vector<Exit> exits_;
  std::optional<Move> move_;
  bool has_colour_;
};

}  // namespace

void draw_blocks(const Board& board, const Goal& goal, std::optional<Move> move, std::size_t start,
                 std::span<Line> lines, bool has_colour) {
  const BlockDrawer drawer(board, goal, move, has_colour);
  for (Line& line : lines) line.pad_to(start);
  for (int row = 0; row <= board.height(); ++row) {
    drawer.draw_top(row, lines[2 * row]);
    if (row < board.height()) drawer.draw_cells(row, lines[2 * row + 1]);
  }
}

}  // namespace stepbase
