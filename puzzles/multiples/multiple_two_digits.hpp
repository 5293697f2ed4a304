// The costly case m = 2, whose answers run to 38 digits.
#pragma once

#include <string>

namespace stepbase {

inline constexpr int least_two_digit_n = 21;

// The smallest multiple of n with exactly two distinct digits. n is least_two_digit_n to max_n.
std::string two_digit_multiple(int n);

}  // namespace stepbase
