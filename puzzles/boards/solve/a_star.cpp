#include "puzzles/boards/solve/a_star.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "base/activity.hpp"
#include "base/error.hpp"
#include "puzzles/boards/solve/spelling_set.hpp"
#include "puzzles/paths/level_count.hpp"

namespace stepbase {

class AStarPuzzle::Search {
 public:
  Search(AStarPuzzle& owner, const Board& source)
      : owner_(owner),
        bound_(*owner.bound_),
        offsets_(owner.cells().offsets_in(source)),
        boards_(source.spelling().size()),
        board_(owner.representative(source).spelling()),
        length_(bound_.steps_from(board_)) {
    take({}, 0, length_);
  }

  // Takes boards until the target is among them. False if no solution has at most that many steps.
  bool reach_target(int most_steps) {
    while (length_ <= most_steps && solved_.empty()) {
      if (!waiting_[0].empty()) {
        try_newest();
      } else if (waiting_count_ == 0) {
        return false;
      } else {
        std::rotate(waiting_.begin(), waiting_.begin() + 1, waiting_.end());
        ++length_;
      }
    }
    return length_ <= most_steps;
  }

  // Just after the target was reached.
  [[nodiscard]] std::vector<Move> solution() const {
    std::vector<Move> moves;
    for (StateId id = boards_.size() - 1; id != 0; id = taken_[id].parent) {
      moves.push_back(move_between(boards_[taken_[id].parent], boards_[id]));
    }
    std::ranges::reverse(moves);
    return moves;
  }

  // Likewise. It first takes every other board that may lie on a shortest solution.
  std::string count() {
    while (!waiting_[0].empty()) try_newest();
    const StateId past_the_target = boards_.size();  // as if one step after each board that matches
    const auto for_each_earlier = [&](StateId id, const auto& visit) {
      if (id == past_the_target) {
        for (const StateId solved : solved_) visit(solved);
        return;
      }
      board_ = boards_[id];
      for_each_move(id, [&](Step step) {
        std::swap(board_[step.from], board_[step.to]);
        const std::optional<StateId> next = boards_.find(board_);
        std::swap(board_[step.from], board_[step.to]);
        if (next && taken_[*next].steps < taken_[id].steps) visit(*next);
      });
    };
    return count_by_levels(past_the_target, length_ + 1, owner_.target().spelling(),
                           for_each_earlier)
        .str();
  }

 private:
  // A move from a board that was taken, by offsets in its spelling.
  struct Step {
    StateId parent;
    std::uint16_t from;
    std::uint16_t to;
  };
  struct Taken {
    StateId parent;
    int steps;  // the fewest, from the source
  };

  // Of `board_`, which has that number.
  template <typename Visit>
  void for_each_move(StateId id, Visit visit) const {
    owner_.cells().for_each_move(board_, offsets_, [&](std::uint16_t from, std::uint16_t to) {
      visit(Step{id, from, to});
    });
  }

  [[nodiscard]] bool matches_target() const {
    return Board::matches(board_, owner_.target().spelling());
  }

  void wait(Step step, int extra_length) {
    waiting_.at(extra_length).push_back(step);
    ++waiting_count_;
  }

  // Takes `board_`, unless it has come by a way that is no longer.
  void take(Step last, int steps, int bound) {
    if (boards_.add(board_) < taken_.size()) return;
    if (bound == 0 && matches_target()) solved_.push_back(taken_.size());
    taken_.push_back({last.parent, steps});
    for_each_move(boards_.size() - 1, [&](Step step) {
      if (step.from != last.to || step.to != last.from) wait(step, 0);
    });
  }

  void try_newest() {
    require_limits();
    const Step step = waiting_[0].back();
    waiting_[0].pop_back();
    --waiting_count_;
    board_ = boards_[step.parent];
    std::swap(board_[step.from], board_[step.to]);
    const int steps = taken_[step.parent].steps + 1;
    const int bound = bound_.steps_from(board_);
    const int extra_length = steps + bound - length_;
    if (extra_length > 0) {
      wait(step, std::min<int>(extra_length, waiting_.size() - 1));
    } else {
      take(step, steps, bound);
    }
  }

  void require_limits() const {
    const std::uint64_t bytes = boards_.bytes() + bound_.bytes() + sizeof(Taken) * boards_.size() +
                                sizeof(Step) * waiting_count_;
    if (owner_.allowance().covers(bytes)) return;
    const Goal goal = owner_.goal();
    const bool fits_a_table = goal.is_simple() && goal.fits_a_table() && length_ <= max_goal_steps;
    throw owner_.allowance().refusal("the board needs at least " + counted(length_, "step"),
                                     fits_a_table ? goal.settings_for("goal") : Settings());
  }

  const Activity searching_{"searching"};
  AStarPuzzle& owner_;
  Bound& bound_;
  std::vector<int> offsets_;  // by cell
  SpellingSet boards_;        // those taken
  std::deque<Taken> taken_;
  std::vector<StateId> solved_;  // those of them that match the target
  std::string board_;            // the one in hand
  int length_;                   // no solution is shorter
  // By how much longer than that their solutions are at least. A move adds at most 2.
  std::array<std::deque<Step>, 3> waiting_;
  std::uint64_t waiting_count_ = 0;
};

AStarPuzzle::AStarPuzzle(const Goal& goal, CellGraph cells, std::unique_ptr<Bound> bound,
                         SearchLimits limits)
    : SearchedPuzzle(goal, std::move(cells), limits), bound_(std::move(bound)) {}

std::optional<std::vector<Move>> AStarPuzzle::search(const Board& source, Range steps) {
  Search search(*this, source);
  return search.reach_target(steps.last) ? std::optional(search.solution()) : std::nullopt;
}

std::string AStarPuzzle::count(const Board& source) {
  const std::optional<int> length = steps(source);
  if (!length) return "0";
  Search search(*this, source);
  search.reach_target(*length);
  return search.count();
}

}  // namespace stepbase
