#include "puzzles/boards/patterns/pattern_puzzle.hpp"

#include <algorithm>
#include <utility>

#include "base/activity.hpp"
#include "puzzles/boards/patterns/pattern_search.hpp"

namespace stepbase {

PatternPuzzle::PatternPuzzle(const Goal& goal, Patterns patterns, SearchLimits limits)
    : SearchedPuzzle(goal, goal.cells(), limits), patterns_(std::move(patterns)) {}

std::shared_ptr<const PatternSet> PatternPuzzle::set_for(std::uint64_t boards,
                                                         std::uint64_t boards_ahead) {
  if (!patterns_.live) return patterns_.stored;
  const std::uint64_t stored_bytes = patterns_.stored ? patterns_.stored->table_bytes() : 0;
  if (patterns_.chunks) patterns_.chunks->rest();
  std::shared_ptr<const PatternSet> live =
      patterns_.live->best_for(boards, boards_ahead, stored_bytes, allowance());
  return !patterns_.stored || live->entries() > patterns_.stored->entries() ? live
                                                                            : patterns_.stored;
}

StateId PatternPuzzle::empty_cell_of(const Board& board) const {
  const std::vector<Place>& places = cells().places;
  return std::ranges::find(places, Board::empty, [&](Place place) { return board.at(place); }) -
         places.begin();
}

Settings PatternPuzzle::better_table(int least_steps) const {
  if (goal().fits_a_table() && least_steps <= max_goal_steps) return goal().settings_for("goal");
  Settings table = goal().settings_for("patterns");
  if (!patterns_.stored) return table;
  constexpr std::uint64_t small_bytes = 50 << 20;  // beside the usual size
  table.push_back({"name", goal().standard_name() + "-more-patterns"});
  return patterns_.stored->table_bytes() < small_bytes ? table : Settings();
}

std::optional<std::vector<Move>> PatternPuzzle::search(const Board& source, Range steps) {
  return deepen(source, steps, std::nullopt);
}

std::optional<std::vector<Move>> PatternPuzzle::deepen(const Board& source, Range steps,
                                                       std::optional<StateId> last_cell) {
  const Activity searching("searching");
  std::optional<PatternSearch> search;
  PatternSearch::Round round{
      .steps = static_cast<int>(steps.first),
      .last_cell = last_cell,
      .most_bytes = std::min<std::uint64_t>(allowance().limits().bytes / 8, 64 << 20)};
  const PatternSearch::Poll poll = [&](std::uint64_t bytes) {
    if (patterns_.chunks) patterns_.chunks->rest();
    if (allowance().covers(bytes + search->set().held_bytes())) return;
    throw allowance().refusal("the board needs at least " + counted(round.steps, "step"),
                              better_table(round.steps));
  };
  // On two colours, the empty cell shows whether the steps are odd.
  const auto& is_dark = cells().is_dark;
  const bool is_odd =
      is_dark && (*is_dark)[empty_cell_of(source)] != (*is_dark)[empty_cell_of(target())];

  for (std::uint64_t boards = 0;; ++round.steps) {
    constexpr std::uint64_t growth = 5;  // of a round over the one before, more or less
    round.likely_boards = growth * boards + 64;
    const std::shared_ptr<const PatternSet> set = set_for(boards, round.likely_boards);
    if (!search || &search->set() != set.get()) {
      search.emplace(set, patterns_.chunks.get(), goal(), cells(), source);
    }
    round.steps = std::max(round.steps, search->bound());
    if (is_dark && (round.steps % 2 == 1) != is_odd) ++round.steps;
    if (round.steps > steps.last) return std::nullopt;
    std::optional<std::vector<Move>> moves = search->run(round, poll);
    boards = search->boards();
    if (!moves) continue;
    if (patterns_.live) patterns_.live->add_effort(boards);
    return moves;
  }
}

// A board beside the target is so many steps from the other exactly if a solution of one more step
// passes it last.
BoardPuzzle::StepsOf PatternPuzzle::steps_from_beside(const Board& other) {
  return [this, other, between = steps(other)](const Board& board) -> std::optional<int> {
    if (!between) return std::nullopt;
    const auto moves = deepen(other, {*between, *between + 1}, empty_cell_of(board));
    return moves ? static_cast<int>(moves->size()) - 1 : *between + 1;
  };
}

}  // namespace stepbase
