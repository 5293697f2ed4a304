#include "puzzles/multiples/digit_search.hpp"

#include <gtest/gtest.h>

#include <set>

#include "puzzles/multiples/multiple_bfs.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/files.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

std::string digits_in(const std::optional<Multiple>& multiple) {
  return multiple ? multiple->spelling() : "";
}

DigitSet any_digit_set() {
  const int base = any_number(2, 10);
  std::string digits;
  for (int left = any_number(1, 4); left > 0; --left) {
    digits += std::to_string(any_number(0, base - 1));
  }
  return DigitSet::of(digits, base);
}

TEST(DigitMultiples, FastEqualsPlainBfs) {
  expect_property(3000, [] {
    const DigitSet set = any_digit_set();
    const int n = any_number(1, any_of<int>({30, 3000})) * any_of<int>({1, 1, set.base(), 16, 25});
    const std::string due = plain::digit_multiple(n, set.text(), set.base());
    const std::optional<Multiple> fast = smallest_multiple_from(n, set);
    RC_ASSERT(digits_in(fast) == due);
    RC_ASSERT(fast == digit_multiple_by_bfs(n, set));
    RC_ASSERT((!fast || fast->fits(n, set)));
    if (fast && due.size() < 18) {
      RC_ASSERT(std::stoll(fast->factor(n, set.base())) * n ==
                std::stoll(due, nullptr, set.base()));
    }
  });
}

TEST(DigitMultiples, WithMTheyEqualTheFirstOfTheMultiplesInTurn) {
  expect_property(200, [] {
    const DigitSet set = any_digit_set();
    const int n = any_number(1, 40);
    const int m = any_number(1, 3);
    const std::string found = digits_in(multiples_by_bfs(n, {m, m}, set)[0]);
    for (int number = n; number < 20'000; number += n) {
      std::string text;
      for (int rest = number; rest > 0; rest /= set.base()) {
        text.insert(0, std::to_string(rest % set.base()));
      }
      if (text.find_first_not_of(set.text()) != std::string::npos ||
          std::ssize(std::set(text.begin(), text.end())) != m) {
        continue;
      }
      RC_ASSERT(found == text);
      return;
    }
    RC_ASSERT(
        (found.empty() || found.size() > 18 || std::stoll(found, nullptr, set.base()) >= 20'000));
  });
}

// Project Euler 303.
TEST(DigitMultiples, WithTheDigits012TheFactorsAddUpAsPublished) {
  std::int64_t sum = 0;
  for (int n = 1; n <= 100; ++n) {
    sum += std::stoll(smallest_multiple_from(n, DigitSet::of("012"))->factor(n));
  }
  EXPECT_EQ(sum, 11'363'107);
  EXPECT_EQ(digits_in(smallest_multiple_from(9999, DigitSet::of("012"))), "11112222222222222222");
}

TEST(DigitMultiples, EqualTheOutsideAnswers) {
  SKIP_WITHOUT(case_path("digit_multiples.csv"));
  for (const auto& row : case_rows("digit_multiples.csv")) {
    EXPECT_EQ(digits_in(smallest_multiple_from(std::stoi(row[2]),
                                               DigitSet::of(row[1], std::stoi(row[0])))),
              row[3]);
  }
}

}  // namespace

}  // namespace stepbase::testing
