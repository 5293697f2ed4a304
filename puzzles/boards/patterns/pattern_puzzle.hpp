#pragma once

#include <memory>

#include "puzzles/boards/patterns/pattern_cache.hpp"
#include "puzzles/boards/solve/searched_puzzle.hpp"

namespace stepbase {

// The solver for boards with one empty cell: a PatternSearch, with stored patterns or live ones.
class PatternPuzzle final : public SearchedPuzzle {
 public:
  // The patterns are for a goal that this one has a GoalMatch with.
  PatternPuzzle(const Goal& goal, std::shared_ptr<const PatternSet> stored,
                std::unique_ptr<ChunkSource> chunks, SearchLimits limits = {});
  PatternPuzzle(const Goal& goal, std::shared_ptr<LivePatterns> live, SearchLimits limits = {});

  [[nodiscard]] Via via() const override { return live_ ? Via::live : Via::patterns; }

  // The steps to another board, from those that are one move from the target. This must outlive it.
  StepsOf steps_from_beside(const Board& other);

 private:
  std::optional<std::vector<Move>> search(const Board& source, Range steps) override;
  std::optional<std::vector<Move>> deepen(const Board& source, Range steps,
                                          std::optional<StateId> last_cell);
  [[nodiscard]] StateId empty_cell_of(const Board& board) const;
  [[nodiscard]] Settings better_table(int least_steps) const;

  std::shared_ptr<const PatternSet> stored_;
  std::unique_ptr<ChunkSource> chunks_;
  std::shared_ptr<LivePatterns> live_;
};

}  // namespace stepbase
