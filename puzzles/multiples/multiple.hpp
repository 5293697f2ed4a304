// The smallest positive multiple of n that is written with exactly m distinct digits, or with
// digits from a set.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "puzzles/multiples/digit_set.hpp"

namespace stepbase {

inline constexpr int max_n = 1'000'000;
inline constexpr int max_m = 10;

// An answer. With one distinct digit it may be a million digits long, so it is kept as `digits`
// written `repeats` times: 777 is {"7", 3}. With more, `repeats` is 1.
struct Multiple {
  static Multiple written(std::string digits);

  std::string digits;
  int repeats = 1;

  [[nodiscard]] int length() const { return static_cast<int>(digits.size()) * repeats; }
  [[nodiscard]] std::string spelling() const;
  // The multiple divided by n, in decimal. About O(length).
  [[nodiscard]] std::string factor(int n, int base = 10) const;
  // True if n divides it, it has exactly m distinct digits and no leading zero. It need not be the
  // smallest. O(digits + log repeats).
  [[nodiscard]] bool fits(int n, int m) const;
  // The same for any number of distinct digits, all from the set.
  [[nodiscard]] bool fits(int n, const DigitSet& set) const;

  bool operator==(const Multiple&) const = default;
};

// Throws unless n is in 1..max_n and m in 1..max_m.
void require_multiple_query(std::int64_t n, std::int64_t m);

}  // namespace stepbase
