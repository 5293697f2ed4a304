#pragma once

#include <memory>
#include <vector>

#include "puzzles/paths/puzzle.hpp"
#include "schema/tables/goals/goal_reader.hpp"

namespace stepbase {

// The boards around a goal, numbered from 0 at each distance.
class Sources {
 public:
  virtual ~Sources() = default;

  [[nodiscard]] virtual int farthest() const = 0;
  // False if it stopped short of the steps that were asked for, with boards beyond.
  [[nodiscard]] virtual bool is_whole() const { return true; }
  virtual std::uint64_t size(int steps) = 0;
  virtual State board(int steps, std::uint64_t number) = 0;
  // For a board that is no farther than `farthest`, or next to one.
  virtual std::optional<int> steps_of(const Board& board) = 0;
};

// The goal is the table's under some names for its kinds. Reads the whole table once.
std::unique_ptr<Sources> stored_sources(GoalReader& table, const Board& goal);
// Searches up to those steps, or as far as `most_boards` allow. The numbers are those of its table.
std::unique_ptr<Sources> searched_sources(const Goal& goal, int steps, std::uint64_t most_boards);

}  // namespace stepbase
