#include "query/answers/layout_answers.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/boards/model/target.hpp"
#include "puzzles/boards/solve/a_star.hpp"
#include "puzzles/boards/solve/wildcard_bound.hpp"

namespace stepbase {

std::unique_ptr<TableLayoutPuzzle> stored_layout(const Tables& tables, const Board& source,
                                                 const Goal& goal) {
  const Goal walled = goal.with_walls_of(source);
  for (const LayoutEntry* entry : tables.usable().all<LayoutEntry>()) {
    if (!entry->board.has_shape_of(source) || entry->board.pieces() != source.pieces() ||
        entry->goal.with_walls_of(source) != walled) {
      continue;
    }
    LayoutSpace space(source, walled);
    if (space.signature() != entry->space().signature()) continue;
    LayoutTable table = entry->table_in(tables.store()->database, std::move(space));
    if (table.find(source)) {
      return std::make_unique<TableLayoutPuzzle>(std::move(table), Via::table);
    }
  }
  return nullptr;
}

std::unique_ptr<BoardPuzzle> live_layout(const Board& source, const Goal& goal,
                                         const SearchLimits& limits) {
  const Goal walled = goal.with_walls_of(source);
  if (goal.rule.rigid()) return std::make_unique<LiveLayoutPuzzle>(source, walled, limits);
  CellGraph cells = walled.cells();
  auto bound = std::make_unique<WildcardBound>(walled.board, cells);
  return std::make_unique<AStarPuzzle>(walled, std::move(cells), std::move(bound), limits);
}

void for_each_layout_from(const Board& source, const Rule& rule, Range steps,
                          const SearchLimits& limits, const StateVisitor& visit) {
  std::string anything = source.spelling();
  std::ranges::replace_if(
      anything, [](char cell) { return cell != '/' && cell != Board::wall; }, Board::any);
  const Goal goal{Board::parse_any(anything), rule};
  require_pair(source, goal);
  const LayoutSpace space(source, goal);
  LayoutLevels levels(space, space.key_of(source).value());
  Allowance allowance(limits);
  const std::uint64_t text_bytes = sizeof(State) + anything.size();
  levels.search({.depth = static_cast<int>(steps.last)}, [&](std::uint64_t bytes) {
    if (allowance.covers(bytes + levels.size() * text_bytes / 4)) return;
    throw allowance.refusal(
        "it had listed the boards up to " + counted(levels.depth(), "step") + " away", {});
  });
  // Each gets its letters from its parent, so that it is as far from the source as it says.
  std::vector<Board> level{source};
  for (StateId first = 0, depth = 0; !level.empty() && depth <= steps.last; ++depth) {
    std::vector<State> sorted;
    sorted.reserve(level.size());
    for (const Board& board : level) sorted.push_back(board.spelling());
    std::ranges::sort(sorted);
    for (std::size_t at = 0; depth >= steps.first && at < sorted.size(); ++at) {
      visit(sorted[at], depth);
    }

    std::vector<Board> next;
    for (StateId id = first + level.size();
         id < levels.size() && std::cmp_equal(levels.depth_of(id), depth + 1); ++id) {
      const StateId parent = levels.parent_of(id);
      const Board& before = level[parent - first];
      next.push_back(before.after(space.move_between(levels.key(parent), levels.key(id), before)));
    }
    first += level.size();
    level = std::move(next);
  }
}

}  // namespace stepbase
