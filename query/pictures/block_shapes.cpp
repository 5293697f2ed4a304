#include "query/pictures/block_shapes.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "puzzles/boards/model/rigid_pieces.hpp"
#include "puzzles/boards/model/target.hpp"

namespace stepbase {
namespace {

constexpr std::string_view wanted_colour = "#c4262e";

// A square on each cell, and a bridge to each neighbour. A thick stroke then rounds the whole.
std::string outline_of(const RigidPiece& piece, const Board& board, CellGrid grid) {
  const double half = grid.pitch / 2 - 4.5;
  std::string path;
  for (const Place cell : piece.cells) {
    const auto has = [&](int down, int right) {
      const Place next{cell.row + down, cell.column + right};
      return board.contains(next) && board.at(next) == piece.symbol;
    };
    const auto add_box = [&](bool goes_down, bool goes_right) {
      const Point centre = grid.centre_of(cell);
      const double width = 2 * half + (goes_right ? grid.pitch : 0);
      path += formatted("M{:g} {:g}h{:g}v{:g}h{:g}z", centre.x - half, centre.y - half, width,
                        2 * half + (goes_down ? grid.pitch : 0), -width);
    };
    const bool is_square = has(0, 1) && has(1, 0) && has(1, 1);
    add_box(is_square, has(0, 1));
    if (has(1, 0) && !is_square) add_box(true, false);
  }
  return path;
}

std::string chevron(Point at, double down, double right, std::string_view colour) {
  return formatted(
      R"svg(<path transform="translate({:g} {:g}) rotate({:.0f})" d="M-2 -4.5L2 0L-2 4.5" fill="none" stroke="{}" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>)svg",
      at.x, at.y, std::atan2(down, right) * 180 / std::numbers::pi, colour);
}

}  // namespace

std::string block_shapes(const Board& board, const Goal& goal, std::optional<Move> move,
                         CellGrid grid) {
  constexpr std::array<std::string_view, 5> colours{"#1f63c4", "#1d7a3e", "#7a3fb0", "#0d747c",
                                                    "#7a5a12"};
  std::string shapes;
  for (const RigidPiece& piece : rigid_pieces_of(board)) {
    const bool is_wanted = goal.board.has_wildcards() && goal.board.count(piece.symbol) > 0;
    const std::string_view colour =
        is_wanted ? wanted_colour : colours[Board::value_of(piece.symbol) % colours.size()];
    const std::string outline = outline_of(piece, board, grid);
    const bool has_moved = move && move->piece == piece.symbol;
    if (has_moved) {
      shapes += formatted(
          R"(<path class="trace" d="{}" stroke="{}" stroke-width="11" stroke-linejoin="round"/>)",
          outline, paper::accent);
    }
    const Point label = grid.centre_of(piece.cells[0]);
    shapes += formatted(
        R"(<path d="{0}" fill="{1}" stroke="{1}" stroke-width="6" stroke-linejoin="round"/><text x="{2:g}" y="{3:g}" text-anchor="middle" font-size="12" font-weight="bold" fill="#fff">{4}</text>)",
        outline, colour, label.x, label.y + 4, piece.symbol);
    if (has_moved && piece.cells.size() > 1) {
      shapes += chevron(grid.centre_of(piece.cells.back()), move->to.row - move->from.row,
                        move->to.column - move->from.column, "#fff");
    }
  }
  return shapes;
}

std::string target_shapes(const Goal& goal, CellGrid grid) {
  std::string shapes;
  if (!goal.board.has_wildcards()) return shapes;
  for (const RigidPiece& piece : rigid_pieces_of(goal.board)) {
    for (const Place cell : piece.cells) {
      const Point centre = grid.centre_of(cell);
      const double half = grid.pitch / 2 - 1;
      shapes += formatted(
          R"(<rect x="{0:g}" y="{1:g}" width="{2:g}" height="{2:g}" fill="{3}" fill-opacity="0.22"/>)",
          centre.x - half, centre.y - half, 2 * half, wanted_colour);
    }
  }
  for (const Exit& exit : exits_of(goal)) {
    const Point centre = grid.centre_of(exit.cell);
    const double out = grid.pitch / 2 + 8;
    shapes += chevron({centre.x + out * exit.way.right, centre.y + out * exit.way.down},
                      exit.way.down, exit.way.right, wanted_colour);
  }
  return shapes;
}

}  // namespace stepbase
