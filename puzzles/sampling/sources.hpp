#pragma once

#include <memory>

#include "puzzles/boards/model/goal.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"

namespace stepbase {

// The boards around a goal, numbered from 0 at each distance.
class Sources {
 public:
  virtual ~Sources() = default;

  [[nodiscard]] virtual int farthest() const = 0;
  // False if it stopped short of the steps that were asked for, with boards beyond.
  [[nodiscard]] virtual bool is_whole() const { return true; }
  virtual std::uint64_t size(int steps) = 0;
  virtual Board board(int steps, std::uint64_t number) = 0;
  // It knows the steps of the boards that are no farther than `farthest`.
  virtual BoardPuzzle& puzzle() = 0;
};

// Searches up to those steps, or as far as `most_boards` allow. The numbers are those of its table.
std::unique_ptr<Sources> searched_sources(const Goal& goal, int steps, std::uint64_t most_boards);

}  // namespace stepbase
