#include "puzzles/boards/solve/board_count.hpp"

#include <boost/dynamic_bitset.hpp>
#include <functional>
#include <optional>

#include "puzzles/paths/level_count.hpp"

namespace stepbase {
namespace {

using BitSet = boost::dynamic_bitset<>;

template <typename Visit>
void for_each_bit(const BitSet& bits, Visit visit) {
  for (std::size_t bit = bits.find_first(); bit != BitSet::npos; bit = bits.find_next(bit)) {
    visit(bit);
  }
}

// The cells that some shortest solution touches, numbered afresh so that every link leads to a
// lower number. All others stay as they are.
struct Course {
  Course(const CellGraph& cells, const std::vector<CellLink>& links) {
    std::vector<std::vector<StateId>> onward(cells.size());
    std::vector<bool> is_touched(cells.size());
    for (const CellLink link : links) {
      onward[link.from].push_back(link.to);
      is_touched[link.from] = is_touched[link.to] = true;
    }
    std::vector<std::optional<StateId>> numbers(cells.size());
    const std::function<void(StateId)> add = [&](StateId cell) {
      if (numbers[cell] || !is_touched[cell]) return;
      for (const StateId next : onward[cell]) add(next);
      numbers[cell] = places.size();
      places.push_back(cells.places[cell]);
      for (const StateId next : onward[cell]) graph.links.push_back(*numbers[next]);
      graph.end_state();
    };
    for (StateId cell = 0; cell < cells.size(); ++cell) add(cell);
  }

  [[nodiscard]] BitSet pieces_of(const Board& board) const {
    BitSet pieces;
    for (const Place place : places) pieces.push_back(Board::is_piece(board.at(place)));
    return pieces;
  }

  std::vector<Place> places;
  Graph graph;  // each link is listed only from the cell that it leaves
};

// Gives each piece of a board its own goal: a target cell that the course leads it to.
class Matching {
 public:
  Matching(const Course& course, const BitSet& target)
      : pieces_(target.size()),
        goal_of_(target.size()),
        piece_for_(target.count()),
        wanted_by_(target.count()) {
    free_goals_.resize(target.count(), true);
    // Goals are numbered from the start of the course. Searches then ask first for those whose
    // pieces have the most others ahead of them.
    std::size_t goals = free_goals_.size();
    for (StateId cell = 0; cell < target.size(); ++cell) {
      BitSet ahead(free_goals_.size());
      if (target[cell]) ahead.set(--goals);
      for (const StateId next : course.graph.neighbours(cell)) ahead |= goals_ahead_[next];
      goals_ahead_.push_back(std::move(ahead));
    }
  }

  // The board must lie on a shortest solution. The cost follows the pieces that differ.
  void follow(const BitSet& pieces) {
    for_each_bit(pieces_ - pieces, [&](StateId cell) { free_goals_.set(goal_of_[cell]); });
    for_each_bit(pieces - pieces_, [&](StateId cell) { seat(cell, *taker_of_free_goal(cell)); });
    pieces_ = pieces;
  }

  // Whether all pieces would still have goals after a move along the course.
  bool allows(StateId from, StateId to) {
    if (goals_ahead_[to][goal_of_[from]]) return true;
    free_goals_.set(goal_of_[from]);
    const bool is_allowed = taker_of_free_goal(to).has_value();
    free_goals_.reset(goal_of_[from]);
    return is_allowed;
  }

 private:
  // A BFS in which each piece asks for the goals of others, until one can take a free goal.
  std::optional<StateId> taker_of_free_goal(StateId newcomer) {
    if (goals_ahead_[newcomer].intersects(free_goals_)) return newcomer;
    BitSet asked(free_goals_.size());
    BitSet goals;
    std::vector<StateId> queue{newcomer};
    for (std::size_t head = 0; head < queue.size(); ++head) {
      goals = goals_ahead_[queue[head]];
      goals -= asked;
      asked |= goals;
      for (std::size_t goal = goals.find_first(); goal != BitSet::npos;
           goal = goals.find_next(goal)) {
        wanted_by_[goal] = queue[head];
        if (goals_ahead_[piece_for_[goal]].intersects(free_goals_)) return piece_for_[goal];
        queue.push_back(piece_for_[goal]);
      }
    }
    return std::nullopt;
  }

  // The taker gets a free goal, and each goal that is given up goes to the piece that asked for it.
  void seat(StateId newcomer, StateId taker) {
    StateId goal = (goals_ahead_[taker] & free_goals_).find_first();
    free_goals_.reset(goal);
    for (StateId cell = taker;; cell = wanted_by_[goal]) {
      piece_for_[goal] = cell;
      std::swap(goal, goal_of_[cell]);
      if (cell == newcomer) return;
    }
  }

  std::vector<BitSet> goals_ahead_;  // by cell
  BitSet pieces_;
  BitSet free_goals_;
  std::vector<StateId> goal_of_;    // by cell, where it has a piece
  std::vector<StateId> piece_for_;  // by goal: a cell
  std::vector<StateId> wanted_by_;  // by goal: a cell, in the last search
};

}  // namespace

std::string count_board_solutions(const CellGraph& cells, const std::vector<CellLink>& links,
                                  const Board& source, const Board& target, int steps) {
  const Course course(cells, links);
  BitSet first = course.pieces_of(source);
  BitSet last = course.pieces_of(target);
  // Played backwards, a solution takes the holes along the same links, and fewer are quicker.
  if (2 * first.count() > first.size()) first.flip().swap(last.flip());
  Matching matching(course, last);
  const auto for_each_closer = [&](const BitSet& pieces, const auto& visit) {
    matching.follow(pieces);
    BitSet next = pieces;
    for_each_bit(pieces, [&](StateId from) {
      for (const StateId to : course.graph.neighbours(from)) {
        if (pieces[to] || !matching.allows(from, to)) continue;
        visit(next.flip(from).flip(to));
        next.flip(from).flip(to);
      }
    });
  };
  return count_by_levels(first, steps, source.spelling(), for_each_closer).str();
}

}  // namespace stepbase
