#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/activity.hpp"
#include "query/answers/pair_answer.hpp"

namespace stepbase {

// The states of a solution, one at a time. A board's are made from its moves as they are printed.
// What it is made from must outlive it.
class PathView {
 public:
  using Visitor = std::function<void(const State& state, std::size_t step)>;

  explicit PathView(const std::vector<State>& states) : states_(states) {}
  explicit PathView(const PairAnswer& answer)
      : states_(answer.path), boards_(answer.board_path ? &*answer.board_path : nullptr) {}

  [[nodiscard]] bool empty() const { return boards_ == nullptr && states_.empty(); }

  void for_each(const Visitor& visit) const {
    for (std::size_t step = 0; step < states_.size(); ++step) visit(states_[step], step);
    if (boards_ == nullptr) return;
    Activity printing("printing the path", boards_->moves.size() + 1);
    boards_->for_each([&](const Board& board, std::size_t step) {
      visit(board.spelling(), step);
      printing.advance();
    });
  }

 private:
  std::span<const State> states_;
  const BoardPath* boards_ = nullptr;
};

}  // namespace stepbase
