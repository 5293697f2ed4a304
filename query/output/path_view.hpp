#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/activity.hpp"
#include "puzzles/boards/model/board.hpp"
#include "puzzles/paths/puzzle.hpp"

namespace stepbase {

// The states of a solution, one at a time. A board's can be made from its moves as they are
// printed, since together they may take a gigabyte. What it is made from must outlive it.
class PathView {
 public:
  using Visitor = std::function<void(const State& state, std::size_t step)>;

  explicit PathView(const std::vector<State>& states) : states_(states) {}
  PathView(const Board& source, const std::vector<Move>& moves) : source_(&source), moves_(moves) {}

  [[nodiscard]] bool empty() const { return source_ == nullptr && states_.empty(); }

  void for_each(const Visitor& visit) const {
    for (std::size_t step = 0; step < states_.size(); ++step) visit(states_[step], step);
    if (source_ == nullptr) return;
    Activity printing("printing the path", moves_.size());
    Board board = *source_;
    visit(board.spelling(), 0);
    for (std::size_t step = 0; step < moves_.size(); ++step) {
      board = board.after(moves_[step]);
      visit(board.spelling(), step + 1);
      printing.advance();
    }
  }

  // Only for boards.
  [[nodiscard]] std::vector<Move> moves() const {
    std::vector<Move> moves(moves_.begin(), moves_.end());
    for (std::size_t step = 1; step < states_.size(); ++step) {
      moves.push_back(move_between(states_[step - 1], states_[step]));
    }
    return moves;
  }

 private:
  std::span<const State> states_;
  const Board* source_ = nullptr;
  std::span<const Move> moves_;
};

}  // namespace stepbase
