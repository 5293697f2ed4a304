#pragma once

#include <vector>

#include "puzzles/boards/model/cell_graph.hpp"
#include "puzzles/boards/solve/bound.hpp"

namespace stepbase {

// For a target with wildcards. Each cell that it asks for needs its own piece of that kind, so the
// cheapest way to assign them is a bound for the kind, and the kinds' bounds add up. The cells that
// must be empty need an empty cell each in the same way, but by the same moves.
class WildcardBound final : public Bound {
 public:
  WildcardBound(const Board& target, const CellGraph& cells);

  int steps_from(std::string_view spelling) override;

 private:
  struct Wish {
    char symbol;
    std::vector<std::vector<std::int16_t>> steps{};  // by wanted cell, and then by cell
  };

  int steps_for(const Wish& wish, std::string_view spelling) const;

  std::vector<int> offsets_;  // by cell
  std::vector<Wish> wishes_;
};

}  // namespace stepbase
