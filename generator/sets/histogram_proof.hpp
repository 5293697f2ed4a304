#pragma once

#include <string>

#include "base/random.hpp"
#include "generator/tables/proof.hpp"
#include "puzzles/boards/solve/board_flow.hpp"

namespace stepbase {

// Checks of a set's histogram that need no plain search from every board. Each throws, or says what
// it did. The arguments must outlive it.
class HistogramChecks {
 public:
  HistogramChecks(const Verification& verification, const SetEntry& entry);

  std::string check_totals();
  // Repeats a sweep's work by the block search, or samples the block search itself by plain BFS.
  std::string check_block_search();
  std::string check_random_pairs();

 private:
  void require(bool holds, std::string_view otherwise) const {
    verification_.require(holds, entry_.name, otherwise);
  }
  std::string repeat_by_blocks();
  std::string sample_blocks();
  Board random_board();

  const Verification& verification_;
  const SetEntry& entry_;
  const BoardSet& set_;
  BoardFlow flow_;
  Random random_{1};
};

}  // namespace stepbase
