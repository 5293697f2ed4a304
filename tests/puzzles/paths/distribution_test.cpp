#include "puzzles/paths/distribution.hpp"

#include <gtest/gtest.h>

namespace stepbase::testing {
namespace {

TEST(Distribution, LeavesOutPairsWithNoSolution) {
  const Distribution distribution = Distribution::of({0, 1, -1, 2, 5});
  EXPECT_EQ(distribution.mean(), 2);
  EXPECT_EQ(distribution.median(), 1.5);
  EXPECT_EQ(distribution.diameter(), 5);
  EXPECT_EQ(distribution.bars(5).size(), 5);
}

}  // namespace
}  // namespace stepbase::testing
