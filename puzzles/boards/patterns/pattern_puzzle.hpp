#pragma once

#include <memory>

#include "puzzles/boards/patterns/pattern_cache.hpp"
#include "puzzles/boards/solve/searched_puzzle.hpp"

namespace stepbase {

// The solver for boards with one empty cell: a PatternSearch, with stored patterns or live ones.
class PatternPuzzle final : public SearchedPuzzle {
 public:
  // For a goal that the puzzle's has a GoalMatch with. With both, the live ones take over if they
  // grow larger.
  struct Patterns {
    std::shared_ptr<LivePatterns> live{};
    std::shared_ptr<const PatternSet> stored{};
    std::unique_ptr<ChunkSource> chunks{};  // of those, unless they were filled
  };

  PatternPuzzle(const Goal& goal, Patterns patterns, SearchLimits limits = {});

  [[nodiscard]] Via via() const override { return patterns_.stored ? Via::patterns : Via::live; }

  // The steps to another board, from those that are one move from the target. This must outlive it.
  StepsOf steps_from_beside(const Board& other);

 private:
  std::optional<std::vector<Move>> search(const Board& source, Range steps) override;
  std::optional<std::vector<Move>> deepen(const Board& source, Range steps,
                                          std::optional<StateId> last_cell);
  std::shared_ptr<const PatternSet> set_for(std::uint64_t boards, std::uint64_t boards_ahead);
  [[nodiscard]] StateId empty_cell_of(const Board& board) const;
  [[nodiscard]] Settings better_table(int least_steps) const;

  Patterns patterns_;
};

}  // namespace stepbase
