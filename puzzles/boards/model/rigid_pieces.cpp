#include "puzzles/boards/model/rigid_pieces.hpp"

#include <algorithm>
#include <iterator>

namespace stepbase {
namespace {

bool is_connected(const RigidPiece& piece) {
  std::vector<Place> reached{piece.cells[0]};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    for (const Place cell : piece.cells) {
      const int distance =
          std::abs(cell.row - reached[at].row) + std::abs(cell.column - reached[at].column);
      if (distance == 1 && std::ranges::count(reached, cell) == 0) reached.push_back(cell);
    }
  }
  return reached.size() == piece.cells.size();
}

// Where its first cell can get to by those ways, less where it is.
std::vector<Place> places_for(const RigidPiece& piece, const std::vector<Leap>& ways, bool goes_on,
                              const Board& board) {
  std::vector<Place> reached{piece.cells[0]};
  for (std::size_t at = 0; at < (goes_on ? reached.size() : 1); ++at) {
    for (const Leap way : ways) {
      const Place next{reached[at].row + way.down, reached[at].column + way.right};
      if (fits_at(piece, next, board) && std::ranges::count(reached, next) == 0) {
        reached.push_back(next);
      }
    }
  }
  return {reached.begin() + 1, reached.end()};
}

}  // namespace

std::vector<Place> RigidPiece::shape() const {
  std::vector<Place> shape = cells;
  for (Place& cell : shape) cell = {cell.row - cells[0].row, cell.column - cells[0].column};
  return shape;
}

std::vector<Leap> RigidPiece::ways(RigidRule rule) const {
  if (!rule.has_cars) return {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
  if (cells[0].row == cells.back().row) return {{0, -1}, {0, 1}};
  return {{-1, 0}, {1, 0}};
}

std::vector<RigidPiece> rigid_pieces_of(const Board& board) {
  std::vector<RigidPiece> pieces;
  for (int row = 0; row < board.height(); ++row) {
    for (int column = 0; column < board.width(); ++column) {
      const char symbol = board.at({row, column});
      if (!Board::is_piece(symbol)) continue;
      const auto known = std::ranges::find(pieces, symbol, &RigidPiece::symbol);
      (known == pieces.end() ? pieces.emplace_back(RigidPiece{symbol}) : *known)
          .cells.push_back({row, column});
    }
  }
  return pieces;
}

void require_rigid_pieces(const Board& board, RigidRule rule) {
  const std::string quoted = excerpt(board.spelling());
  if (board.free_cells() > max_rigid_cells) {
    throw bad_input(
        "board {} is past the limit for blocks and cars, of {} cells that are not walls (8x8)",
        quoted, max_rigid_cells);
  }
  for (const RigidPiece& piece : rigid_pieces_of(board)) {
    const Place first = piece.cells[0];
    if (!is_connected(piece)) {
      throw bad_input(
          "board {}: the piece {} at {} is in several parts; give each piece its own letter",
          quoted, piece.symbol, first.text());
    }
    if (!rule.has_cars) continue;
    if (piece.cells.size() == 1) {
      throw bad_input(
          "board {}: the car {} at {} has one cell, so it has no direction; a wall is # or a small "
          "x",
          quoted, piece.symbol, first.text());
    }
    if (std::ranges::count(piece.cells, first.row, &Place::row) < std::ssize(piece.cells) &&
        std::ranges::count(piece.cells, first.column, &Place::column) < std::ssize(piece.cells)) {
      throw bad_input("board {}: the car {} at {} is not straight; only blocks may have any shape",
                      quoted, piece.symbol, first.text());
    }
  }
}

bool fits_at(const RigidPiece& piece, Place first, const Board& board) {
  return std::ranges::all_of(piece.cells, [&](Place cell) {
    const Place moved{cell.row + first.row - piece.cells[0].row,
                      cell.column + first.column - piece.cells[0].column};
    return board.contains(moved) &&
           (board.at(moved) == Board::empty || board.at(moved) == piece.symbol);
  });
}

std::vector<Move> rigid_moves(const Board& board, RigidRule rule) {
  std::vector<Move> moves;
  for (const RigidPiece& piece : rigid_pieces_of(board)) {
    std::vector<Place> places;
    if (rule.metric == Metric::line) {
      for (const Leap way : piece.ways(rule)) {
        std::ranges::copy(places_for(piece, {way}, true, board), std::back_inserter(places));
      }
    } else {
      places = places_for(piece, piece.ways(rule), rule.metric == Metric::piece, board);
    }
    std::ranges::sort(places, {}, [&](Place place) { return board.offset(place); });
    for (const Place place : places) moves.push_back({piece.cells[0], place, piece.symbol});
  }
  return moves;
}

}  // namespace stepbase
