// The smallest positive multiple of n that is written with exactly m distinct decimal digits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace stepbase {

inline constexpr int max_n = 1'000'000;
inline constexpr int max_m = 10;

// An answer. With m = 1 it may be a million digits long, so it is kept as `digits` written
// `repeats` times: 777 is {"7", 3}. With any other m, `repeats` is 1.
struct Multiple {
  std::string digits;
  int repeats = 1;

  [[nodiscard]] int length() const { return static_cast<int>(digits.size()) * repeats; }
  [[nodiscard]] std::string spelling() const;
  // The multiple divided by n, in decimal. O(length).
  [[nodiscard]] std::string factor(int n) const;
  // True if n divides it, it has exactly m distinct digits and no leading zero. It need not be the
  // smallest. O(digits + log repeats).
  [[nodiscard]] bool fits(int n, int m) const;

  bool operator==(const Multiple&) const = default;
};

// Throws unless n is in 1..max_n and m in 1..max_m.
void require_multiple_query(std::int64_t n, std::int64_t m);

}  // namespace stepbase
