// The tables and solvers for goals that are not simple: blocks, cars, and targets with wildcards.
// Each source and goal must have passed `require_pair`. What they give is valid until the tables
// are refreshed.
#pragma once

#include <memory>

#include "puzzles/boards/blocks/layout_puzzle.hpp"
#include "query/answers/tables.hpp"

namespace stepbase {

// The stored table that holds the source, or null.
std::unique_ptr<TableLayoutPuzzle> stored_layout(const Tables& tables, const Board& source,
                                                 const Goal& goal);

std::unique_ptr<BoardPuzzle> live_layout(const Board& source, const Goal& goal,
                                         const SearchLimits& limits);

// Lists the boards that the source can reach, with their steps from it, by steps and then by
// spelling. Of boards that differ only by the letters of pieces of one shape, it lists a nearest.
void for_each_layout_from(const Board& source, const Rule& rule, Range steps,
                          const SearchLimits& limits, const StateVisitor& visit);

}  // namespace stepbase
