#pragma once

#include <optional>
#include <unordered_map>

#include "puzzles/boards/index/board_symmetries.hpp"
#include "puzzles/sampling/profiles.hpp"
#include "puzzles/sampling/sampler.hpp"

namespace stepbase {

// With no table, a rare distance can cost a search from every class.
inline constexpr std::uint64_t max_searched_sample_boards = 200'000;

// The steps from the boards of a set, where a table holds them. For one thread at a time.
class ClassRows {
 public:
  virtual ~ClassRows() = default;

  virtual std::vector<int> steps_from(Cells source) = 0;  // to every board, by number
  virtual Distribution profile(StateId least) = 0;        // of the class with that least board
};

// The pairs of a set, for sampling. It gives the same pairs with a table and without one.
class BoardPairs final : public PairSpace {
 public:
  // The table may be null; if not, it must outlive this.
  BoardPairs(const BoardSet& set, ClassRows* table, const PairFilter& wanted);

  std::vector<std::uint64_t> bounds() override;
  const Distribution& profile(StateId source, Range steps) override;
  std::vector<StateId> targets(StateId source, int steps) override;
  std::optional<StateId> target_at(StateId source, int steps, std::uint64_t position) override;
  std::vector<std::pair<StateId, StateId>> twins(StateId source, StateId target) override;

 private:
  // The wanted targets of a class's least board.
  struct ClassRow {
    std::vector<StateId> nearest_first;
    Distribution profile;
  };

  const ClassRow& class_row(StateId least);
  std::span<const StateId> class_targets(StateId least, int steps);

  BoardIndex index_;
  BoardSymmetries symmetries_;
  ClassRows* table_;
  PairFilter wanted_;
  PathFilter filter_;
  std::vector<Cells> boards_;
  std::optional<Graph> graph_;                          // if the table cannot serve
  std::optional<Profiles> searched_;                    // likewise
  std::vector<int> inverses_;                           // by symmetry
  std::unordered_map<StateId, Distribution> profiles_;  // from the table, or from a row
  std::unordered_map<StateId, ClassRow> rows_;          // some of those that were needed
};

}  // namespace stepbase
