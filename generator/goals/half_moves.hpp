#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/boards/index/goal_index.hpp"

namespace stepbase {

using BitWord = std::uint64_t;

inline std::size_t words_for_bits(std::size_t bits) { return (bits + 63) / 64; }

// What moves do to the fillings of one half with one bag of marks.
struct HalfMoves {
  using Filling = std::uint32_t;

  // The fillings, by what they have on one cell at the cut.
  struct Border {
    std::vector<std::vector<Filling>> with_kind;  // rising
    std::vector<std::vector<BitWord>> masks;      // the same as bits
    std::vector<std::uint32_t> places;            // by filling: where it stands in its list
  };

  HalfMoves() = default;
  HalfMoves(const GoalIndex& index, Bag bag, Stretch half, std::span<const StateId> border_cells);
  // At most.
  static double bytes_for(const GoalIndex& index, Bag bag, Stretch half, std::size_t border_cells);

  // The fillings one move away, within the half. All have as many, so that a loop over them is
  // predictable; one with fewer moves is padded with itself.
  [[nodiscard]] std::span<const Filling> next(Filling filling) const {
    return {moves.data() + filling * width, width};
  }

  Filling size = 0;
  std::size_t width = 0;
  std::vector<Filling> moves;
  std::vector<Border> borders;
};

}  // namespace stepbase
