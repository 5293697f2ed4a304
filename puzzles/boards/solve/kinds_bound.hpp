#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "puzzles/boards/solve/board_flow.hpp"
#include "puzzles/boards/solve/spelling_set.hpp"

namespace stepbase {

// The sum of each kind's steps to one board, with the other kinds taken off. No solution is
// shorter, and a move changes the sum by at most one. For the 8-puzzle it is the Manhattan
// distance. For one thread at a time.
class KindsBound {
 public:
  // The flow must outlive this.
  KindsBound(const Board& end, BoardFlow& flow);

  // Each connected region must have the pieces that it has in the end.
  int steps_from(std::string_view spelling);

  [[nodiscard]] std::uint64_t bytes() const;

 private:
  // Alike pieces, whose steps are a flow, and so worth remembering.
  struct Group {
    char kind;
    Board end;
    SpellingSet known;
    std::vector<int> steps{};
  };

  int steps_of(Group& group, std::string_view spelling);

  BoardFlow& flow_;
  // By offset and value: the steps of a piece that is alone of its kind, and else 0.
  std::vector<std::array<std::int16_t, Board::symbols.size()>> lone_steps_;
  std::vector<Group> groups_;
  std::string kept_;
};

}  // namespace stepbase
