#include <gtest/gtest.h>

#include "puzzles/multiples/multiple_bfs.hpp"
#include "puzzles/multiples/multiple_search.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/files.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

std::string spelt(const std::optional<Multiple>& multiple) {
  return multiple ? multiple->spelling() : "";
}

TEST(Multiple, BothMethodsEqualOnePlainBfsForEachSmallQuery) {
  for (int n = 1; n <= 40; ++n) {
    const auto by_bfs = multiples_by_bfs(n, {1, max_m});
    for (int m = 1; m <= max_m; ++m) {
      const std::string expected = plain::multiple(n, m);
      EXPECT_EQ(spelt(smallest_multiple(n, m)), expected) << n << " " << m;
      EXPECT_EQ(spelt(by_bfs[m - 1]), expected) << n << " " << m;
    }
  }
}

TEST(Multiple, FastEqualsBfsForFewDigits) {
  expect_property(60, [] {
    // Factors of 10, 9 and 11 make the hard cases.
    const int n = any_number(1, 300) * any_of<int>({1, 7, 10, 32, 99, 125, 101, 110});
    const auto by_bfs = multiples_by_bfs(n, {1, 2});
    RC_ASSERT(smallest_multiple(n, 1) == by_bfs[0]);
    RC_ASSERT(smallest_multiple(n, 2) == by_bfs[1]);
  });
}

TEST(Multiple, FastEqualsTrialForManyDigitsAndLargeN) {
  expect_property(300, [] {
    const int n = any_number(10'000, max_n);
    const int m = any_number(3, max_m);
    const std::string expected = plain::multiple_by_trial(n, m, 200'000);
    RC_PRE(!expected.empty());
    RC_ASSERT(spelt(smallest_multiple(n, m)) == expected);
  });
}

TEST(Multiple, EqualsTheOutsideTables) {
  for (const char* name : {"multiples_1_1000.csv", "multiples_large.csv"}) {
    SKIP_WITHOUT(case_path(name));
    for (const auto& row : case_rows(name)) {
      const bool is_run = row[2].find('x') != std::string::npos;
      EXPECT_EQ(spelt(smallest_multiple(std::stoi(row[0]), std::stoi(row[1]))),
                is_run ? std::string(std::stoi(row[2].substr(2)), row[2][0]) : row[2])
          << row[0] << " " << row[1];
    }
  }
}

TEST(Multiple, TheFactorTimesNIsTheMultiple) {
  for (const int n : {1, 23, 983, 989'010, 999'983, max_n}) {
    for (int m = 1; m <= max_m; ++m) {
      const std::optional<Multiple> multiple = smallest_multiple(n, m);
      if (!multiple) continue;
      EXPECT_TRUE(plain::product(multiple->factor(n), n) == multiple->spelling()) << n << " " << m;
      EXPECT_TRUE(multiple->fits(n, m));
    }
  }
  EXPECT_EQ(spelt(smallest_multiple(983, 1)), std::string(982, '1'));
}

TEST(Multiple, DoesNotFitWithAWrongRemainderOrDigits) {
  EXPECT_FALSE((Multiple{"1036"}.fits(23, 4)));
  EXPECT_FALSE((Multiple{"1035"}.fits(23, 3)));
  EXPECT_FALSE((Multiple{"023"}.fits(23, 3)));
  EXPECT_FALSE((Multiple{"1", 4}.fits(37, 1)));
  EXPECT_TRUE((Multiple{"1", 6}.fits(37, 1)));
}

}  // namespace
}  // namespace stepbase::testing
