// What a source and its target must have in common, under any rule.
#pragma once

#include <vector>

#include "puzzles/boards/model/goal.hpp"
#include "puzzles/boards/model/move_rule.hpp"

namespace stepbase {

// Throws unless moves could take the source to a board that matches the goal.
void require_pair(const Board& source, const Goal& goal);

// The target that goes without saying: the tiles in rising order, or the car X, or else A, at the
// right end of its row. Throws for blocks, which have none.
Board usual_target(const Board& source, const Rule& rule);

// The boards with the source's one-cell pieces that match the target; none if there are more than
// `most`.
std::vector<Board> boards_matching(const Board& source, const Board& target, std::size_t most);

// A side of a cell at the board's edge.
struct Exit {
  Place cell;
  Leap way;
};

// Where the piece that a target asks for would leave the board, if it asks for just one.
std::vector<Exit> exits_of(const Goal& goal);

}  // namespace stepbase
