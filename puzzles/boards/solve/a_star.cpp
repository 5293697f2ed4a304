#include "puzzles/boards/solve/a_star.hpp"

#include <deque>

#include "base/activity.hpp"
#include "base/error.hpp"
#include "puzzles/boards/model/board_parity.hpp"
#include "puzzles/boards/solve/kinds_bound.hpp"
#include "puzzles/paths/level_count.hpp"

namespace stepbase {

class AStarSearch::AStar {
 public:
  AStar(AStarSearch& owner, const Board& source, const Board& target)
      : owner_(owner),
        source_(source),
        bound_(source, owner.flow_),
        offsets_(owner.cells().offsets_in(source)),
        boards_(target.spelling().size()),
        board_(target.spelling()),
        length_(bound_.steps_from(board_)) {
    take({}, 0);
  }

  // Takes boards until the source is among them. False if no solution has at most that many steps.
  bool reach_source(int most_steps) {
    while (length_ <= most_steps && boards_[boards_.size() - 1] != source_.spelling()) {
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

  // Just after the source was reached.
  [[nodiscard]] std::vector<Move> solution() const {
    std::vector<Move> moves;
    for (StateId id = boards_.size() - 1; id != 0; id = taken_[id].parent) {
      moves.push_back(move_between(boards_[id], boards_[taken_[id].parent]));
    }
    return moves;
  }

  // Likewise. It first takes every other board that may lie on a shortest solution.
  std::string count() {
    const StateId source = boards_.size() - 1;
    while (!waiting_[0].empty()) try_newest();
    return count_by_levels(source, length_, source_.spelling(), [&](StateId id, const auto& visit) {
      board_ = boards_[id];
      for_each_move(id, [&](Step step) {
        std::swap(board_[step.from], board_[step.to]);
        const std::optional<StateId> next = boards_.find(board_);
        std::swap(board_[step.from], board_[step.to]);
        if (next && taken_[*next].steps < taken_[id].steps) visit(*next);
      });
    });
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
    int steps;  // the fewest, from the target
  };

  // Of `board_`, which has that number.
  template <typename Visit>
  void for_each_move(StateId id, Visit visit) const {
    owner_.cells().for_each_move(board_, offsets_, [&](std::uint16_t from, std::uint16_t to) {
      visit(Step{id, from, to});
    });
  }

  void wait(Step step, int extra_length) {
    waiting_.at(extra_length).push_back(step);
    ++waiting_count_;
  }

  // Takes `board_`, unless it has come by a way that is no longer.
  void take(Step last, int steps) {
    if (boards_.add(board_) < taken_.size()) return;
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
    const int extra_length = steps + bound_.steps_from(board_) - length_;
    if (extra_length > 0) {
      wait(step, std::min<int>(extra_length, waiting_.size() - 1));
    } else {
      take(step, steps);
    }
  }

  void require_limits() const {
    const std::uint64_t bytes = boards_.bytes() + bound_.bytes() + sizeof(Taken) * boards_.size() +
                                sizeof(Step) * waiting_count_;
    if (bytes <= owner_.limits_.bytes && owner_.age_.seconds() <= owner_.limits_.seconds) return;
    const char* problem = "this is past a live search's limit of 10 seconds and 1 GB";
    if (length_ <= max_goal_steps) throw owner_.goal_.needs_table(problem);
    throw bad_input("{}; no table would fit, as it is over {} steps", problem, max_goal_steps);
  }

  const Activity searching_{"searching"};
  AStarSearch& owner_;
  const Board& source_;
  KindsBound bound_;
  std::vector<int> offsets_;  // by cell
  SpellingSet boards_;        // those taken
  std::deque<Taken> taken_;
  std::string board_;  // the one in hand
  int length_;         // no solution is shorter
  // By how much longer than that their solutions are at least. A move adds at most 2.
  std::array<std::deque<Step>, 3> waiting_;
  std::uint64_t waiting_count_ = 0;
};

AStarSearch::AStarSearch(Goal goal, SearchLimits limits)
    : goal_(std::move(goal)), limits_(limits), flow_(goal_.cells()) {}

AStarSearch::Solved* AStarSearch::solve(const Board& source, const Board& target, int most_steps) {
  const std::pair ends(source.spelling(), target.spelling());
  if (const auto known = solved_.find(ends); known != solved_.end()) {
    return std::ssize(known->second.solution) <= most_steps ? &known->second : nullptr;
  }
  if (are_plainly_apart(source, target, cells())) return nullptr;
  AStar search(*this, source, target);
  if (!search.reach_source(most_steps)) return nullptr;
  return &(solved_[ends] = {search.solution()});
}

std::optional<int> AStarSearch::steps(const Board& source, const Board& target) {
  const Solved* solved = solve(source, target);
  return solved == nullptr ? std::nullopt : std::optional<int>(solved->solution.size());
}

std::vector<Move> AStarSearch::solution(const Board& source, const Board& target) {
  const Solved* solved = solve(source, target);
  return solved == nullptr ? std::vector<Move>() : solved->solution;
}

std::vector<Move> AStarSearch::closer_moves(const Board& source, const Board& target) {
  Solved* solved = solve(source, target);
  if (solved == nullptr) return {};
  if (!solved->closer_moves) {
    const int left = static_cast<int>(solved->solution.size()) - 1;
    std::vector<Move> moves = cells().legal_moves(source);
    std::erase_if(moves,
                  [&](Move move) { return solve(source.after(move), target, left) == nullptr; });
    solved->closer_moves = std::move(moves);
  }
  return *solved->closer_moves;
}

std::string AStarSearch::count(const Board& source, const Board& target, int steps) {
  AStar search(*this, source, target);
  return search.reach_source(steps) ? search.count() : "0";
}

}  // namespace stepbase
