// The move rules, and the graph that one piece walks under them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "puzzles/boards/board.hpp"
#include "puzzles/paths/graph.hpp"
#include "stepbase/stepbase.hpp"

namespace stepbase {

std::string_view name_of(MoveRule rule);
std::optional<MoveRule> move_rule_named(std::string_view name);
MoveRule parse_move_rule(std::string_view name);  // throws if there is none

// True if every move changes a piece's colour on a chessboard, so that the parity of a solution's
// length follows from its two ends.
bool flips_colour(MoveRule rule);

// The free cells of a shape in reading order, linked where a piece can move.
struct CellGraph {
  CellGraph(const Board& shape, MoveRule rule);

  std::vector<Place> places;
  Graph graph;
};

}  // namespace stepbase
