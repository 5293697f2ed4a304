#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "schema/tables/goal_reader.hpp"

namespace stepbase {

// The boards at each distance from a stored goal, in a random order. The table must outlive it.
class GoalDraws {
 public:
  // Reads the whole table once.
  GoalDraws(GoalReader& table, std::uint64_t seed);

  // One that was not drawn before; none if they have run out. The steps are at most the farthest.
  std::optional<Board> draw(int steps);

 private:
  static constexpr Slot stride = 8 * ChunkOwner::chunk_bytes;

  GoalReader& table_;
  Random random_;
  // By steps: how many such boards lie before each stride of slots, and then in all.
  std::vector<std::vector<std::uint32_t>> counts_before_;
  std::vector<Shuffle> left_;  // by steps
};

}  // namespace stepbase
