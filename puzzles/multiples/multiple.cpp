#include "puzzles/multiples/multiple.hpp"

#include <bit>

#include "base/error.hpp"

namespace stepbase {

std::string Multiple::spelling() const {
  return repeats == 1 ? digits : std::string(repeats, digits.front());
}

std::string Multiple::factor(int n) const {
  std::string quotient;
  int remainder = 0;
  for (const char digit : spelling()) {
    remainder = remainder * 10 + (digit - '0');
    if (remainder >= n || !quotient.empty()) quotient += static_cast<char>('0' + remainder / n);
    remainder %= n;
  }
  return quotient;
}

bool Multiple::fits(int n, int m) const {
  if (digits.empty() || digits.front() == '0' || repeats < 1) return false;
  if (m == 1 ? digits.size() != 1 : repeats != 1) return false;
  unsigned used = 0;
  std::int64_t run = 0;    // the remainder of `digits` written 1, 2, 4... times
  std::int64_t shift = 1;  // and of the power of ten that is as long
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return false;
    used |= 1U << (digit - '0');
    run = (run * 10 + (digit - '0')) % n;
    shift = shift * 10 % n;
  }
  std::int64_t remainder = 0;
  for (int left = repeats; left > 0; left /= 2) {
    if (left % 2 == 1) remainder = (remainder * shift + run) % n;
    run = (run * shift + run) % n;
    shift = shift * shift % n;
  }
  return remainder == 0 && std::popcount(used) == m;
}

void require_multiple_query(std::int64_t n, std::int64_t m) {
  if (n < 1 || n > max_n) throw bad_input("n must be from 1 to {}, not {}", with_commas(max_n), n);
  if (m < 1 || m > max_m) throw bad_input("m must be from 1 to {}, not {}", max_m, m);
}

}  // namespace stepbase
