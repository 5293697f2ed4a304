#include "base/range.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

TEST(Ranges, BehaveAsASetOfNumbers) {
  expect_property(200, [] {
    Ranges ranges;
    std::set<int> numbers;
    for (int count = any_number(0, 6); count > 0; --count) {
      const int first = any_number(1, 30);
      const int last = first + any_number(0, 6);
      ranges.add({first, last});
      for (int number = first; number <= last; ++number) numbers.insert(number);
    }
    const Ranges missing = ranges.missing_from({5, 25});
    RC_ASSERT(ranges.count() == std::ssize(numbers));
    for (int number = 0; number < 40; ++number) {
      RC_ASSERT(ranges.contains(number) == numbers.contains(number));
      RC_ASSERT(missing.contains(number) ==
                (number >= 5 && number <= 25 && !numbers.contains(number)));
    }
  });
}

}  // namespace
}  // namespace stepbase::testing
