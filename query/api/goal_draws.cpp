// The histogram says how many boards there are to draw from. So their ranks are drawn first, and
// one pass over the table finds them all.
#include "query/api/goal_draws.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "base/stop.hpp"
#include "query/answers/goal_puzzle.hpp"
#include "query/api/board_array.hpp"

namespace stepbase {
namespace {

struct Pick {
  std::uint32_t rank;  // among the boards with such steps
  std::uint32_t row;   // of the result
};

constexpr std::uint64_t bytes_beside_a_board = sizeof(Pick) + sizeof(std::int32_t);

std::uint64_t boards_within(const Distribution& boards, Range steps) {
  std::uint64_t count = 0;
  for (int at = 0; at <= boards.diameter(); ++at) count += steps.contains(at) ? boards.at(at) : 0;
  if (count == 0) {
    throw bad_input("no board is {} steps from the goal; the farthest is {}", steps.text(),
                    boards.diameter());
  }
  return count;
}

// By rising rank.
std::vector<Pick> picks_among(std::uint64_t boards, const GoalDraws& draws) {
  Random random(draws.seed);
  std::vector<Pick> picks = zeros<Pick>(draws.number);
  for (std::uint32_t row = 0; row < draws.number; ++row) {
    if (row % 4096 == 0) stop_if_asked();
    picks[row] = {static_cast<std::uint32_t>(random.below(boards)), row};
  }
  std::sort(picks.begin(), picks.end(), [compared = 0U](Pick one, Pick other) mutable {
    if (++compared % 65536 == 0) stop_if_asked();
    return one.rank < other.rank;
  });
  return picks;
}

// Finds the slots of rising ranks.
class RankWalk {
 public:
  RankWalk(GoalReader& table, Range steps)
      : table_(table), steps_(steps.shared_with({0, max_goal_steps})) {}

  Slot slot_of(std::uint32_t rank) {
    while (slot_ < table_.index().size()) {
      for (const std::uint8_t steps : table_.bytes_from(slot_)) {
        const bool is_wanted = steps_.contains(steps);
        if (passed_ == rank && is_wanted) return slot_;
        passed_ += is_wanted ? 1 : 0;
        ++slot_;
      }
    }
    throw table_.damaged("the histogram is wrong");
  }

 private:
  GoalReader& table_;
  Range steps_;
  Slot slot_ = 0;
  std::uint32_t passed_ = 0;  // wanted boards before that slot
};

}  // namespace

DrawnBoards GoalDraws::from(const GoalEntry& entry, const Board& target, Tables& tables) const {
  GoalReader& table = *tables.reader_of(entry);
  const std::uint64_t boards = boards_within(entry.pairs.steps, steps);
  DrawnBoards drawn{array_for(target, number, bytes_beside_a_board), zeros<std::int32_t>(number)};
  const GoalPuzzle puzzle(table, target);
  RankWalk walk(table, steps);
  const std::vector<Pick> picks = picks_among(boards, *this);
  const Statement lock = hold_read_lock(tables.store()->database);
  for (const Pick pick : picks) {
    stop_if_asked();
    const Slot slot = boards == table.index().size() ? pick.rank : walk.slot_of(pick.rank);
    drawn.steps[pick.row] = static_cast<std::uint8_t>(table.bytes_from(slot).front());
    put_board(drawn.boards, pick.row, puzzle.board_at(slot).spelling());
  }
  return drawn;
}

DrawnBoards GoalDraws::from(const LayoutEntry& entry, Tables& tables) const {
  Database& database = tables.store()->database;
  const LayoutTable table = entry.table_in(database, entry.space());
  const std::uint64_t boards = boards_within(entry.pairs.steps, steps);
  DrawnBoards drawn{array_for(entry.board, number, bytes_beside_a_board),
                    zeros<std::int32_t>(number)};
  const std::vector<Pick> picks = picks_among(boards, *this);
  const Statement lock = hold_read_lock(database);
  std::uint64_t next = 0;    // the first record that is not yet counted
  std::uint64_t passed = 0;  // wanted boards before it
  for (const Pick pick : picks) {
    stop_if_asked();
    if (boards == table.size()) next = passed = pick.rank;
    for (; passed <= pick.rank; ++passed) {
      const std::optional<std::uint64_t> record = table.next_with(steps, next);
      if (!record) throw database.damaged(formatted("in {}, the histogram is wrong", entry.name));
      next = *record + 1;
    }
    drawn.steps[pick.row] = table.steps_at(next - 1);
    put_board(drawn.boards, pick.row, table.board_at(next - 1).spelling());
  }
  return drawn;
}

}  // namespace stepbase
