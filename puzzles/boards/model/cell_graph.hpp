#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzles/boards/model/board.hpp"
#include "puzzles/paths/graph.hpp"
#include "stepbase/stepbase.hpp"

namespace stepbase {

// The graph that one piece walks: a board's free cells in reading order, linked where it can move.
// Whatever makes one also says what is known of it, and nothing later asks how it was made.
struct CellGraph {
  using Symmetry = std::vector<StateId>;  // where each cell goes

  // A rectangle with walls, under a rule. Its colours are a chessboard's, if the rule flips them,
  // and its symmetries are the rotations and reflections that keep the walls.
  static CellGraph of_rectangle(const Board& shape, MoveRule rule);
  // One row with a cell for each vertex, less its walls. No symmetry is looked for.
  static CellGraph of_vertices(const Board& shape, const Graph& vertices);

  [[nodiscard]] StateId size() const { return graph.size(); }

  // By the cell that a piece leaves, and then by the one that it enters.
  [[nodiscard]] std::vector<Move> legal_moves(const Board& board) const {
    return moves_where(board, [](StateId /*from*/, StateId /*to*/) { return true; });
  }

  // Those of them for whose two cells keep(from, to) holds.
  template <typename Keep>
  [[nodiscard]] std::vector<Move> moves_where(const Board& board, Keep keep) const {
    std::vector<Move> moves;
    for (StateId cell = 0; cell < size(); ++cell) {
      if (!Board::is_piece(board.at(places[cell]))) continue;
      for (const StateId next : graph.neighbours(cell)) {
        const Move move{places[cell], places[next]};
        if (board.at(move.to) == Board::empty && keep(cell, next)) moves.push_back(move);
      }
    }
    return moves;
  }

  [[nodiscard]] Board image_of(const Board& board, const Symmetry& symmetry) const;

  // By cell: where it stands in the spelling of a board like this.
  [[nodiscard]] std::vector<int> offsets_in(const Board& like) const {
    std::vector<int> offsets;
    offsets.reserve(places.size());
    for (const Place place : places) offsets.push_back(like.offset(place));
    return offsets;
  }

  // For searches that keep only spellings: visit(from, to) gets each legal move as two of those
  // offsets. It may change the spelling, if it puts it back.
  template <typename Visit>
  void for_each_move(const std::string& spelling, const std::vector<int>& offsets,
                     Visit visit) const {
    for (StateId cell = 0; cell < size(); ++cell) {
      if (spelling[offsets[cell]] != Board::empty) continue;
      for (const StateId next : graph.neighbours(cell)) {
        if (Board::is_piece(spelling[offsets[next]])) visit(offsets[next], offsets[cell]);
      }
    }
  }

  std::vector<Place> places;  // by cell
  Graph graph;
  // By cell, if every link joins a dark cell to a light one. The parity of a solution's length then
  // follows from its two ends.
  std::optional<std::vector<bool>> is_dark;
  // Different maps that take links to links. They form a group, and the first is the identity.
  std::vector<Symmetry> symmetries;
};

}  // namespace stepbase
