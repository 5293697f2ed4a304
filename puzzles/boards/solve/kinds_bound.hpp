#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "puzzles/boards/solve/board_flow.hpp"
#include "puzzles/boards/solve/bound.hpp"
#include "puzzles/boards/solve/spelling_set.hpp"

namespace stepbase {

// The sum of each kind's steps to the target, with the other kinds taken off. For the 8-puzzle it
// is the Manhattan distance.
class KindsBound final : public Bound {
 public:
  KindsBound(const Board& target, const CellGraph& cells);

  int steps_from(std::string_view spelling) override;
  [[nodiscard]] std::uint64_t bytes() const override;

 private:
  // Identical pieces. Their steps cost a flow, so they are remembered.
  struct Group {
    char kind;
    Board target;
    SpellingSet known;
    std::vector<int> steps{};
  };

  int steps_of(Group& group, std::string_view spelling);

  std::optional<BoardFlow> flow_;  // if there is a group
  // By offset and value: the steps of a piece that is alone of its kind, and else 0.
  std::vector<std::array<std::int16_t, Board::symbols.size()>> lone_steps_;
  std::vector<Group> groups_;
  std::string kept_;
};

}  // namespace stepbase
