// Blocks and cars in SVG.
#pragma once

#include <optional>
#include <string>

#include "puzzles/boards/model/goal.hpp"
#include "query/pictures/picture.hpp"

namespace stepbase {

// Where a board's cells lie in a picture.
struct CellGrid {
  Point corner;
  double pitch;

  [[nodiscard]] Point centre_of(Place place) const {
    return {corner.x + (place.column + 0.5) * pitch, corner.y + (place.row + 0.5) * pitch};
  }
};

// Each piece as one rounded shape with its letter. Those that a target with wildcards names are
// red, and the one that has just moved has an outline and an arrow.
std::string block_shapes(const Board& board, const Goal& goal, std::optional<Move> move,
                         CellGrid grid);

// The cells that such a target asks for, and any exit.
std::string target_shapes(const Goal& goal, CellGrid grid);

}  // namespace stepbase
