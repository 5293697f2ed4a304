#include "puzzles/multiples/multiple.hpp"

#include <gmp.h>

#include <bit>
#include <cstring>

#include "base/error.hpp"

namespace stepbase {

Multiple Multiple::written(std::string digits) {
  if (digits.find_first_not_of(digits.front()) != std::string::npos) return {std::move(digits)};
  return {digits.substr(0, 1), static_cast<int>(digits.size())};
}

std::string Multiple::spelling() const {
  return repeats == 1 ? digits : std::string(repeats, digits.front());
}

std::string Multiple::factor(int n, int base) const {
  std::string text = spelling();
  if (base == 10) {  // long division needs no change of base, and is far quicker
    std::string quotient;
    int remainder = 0;
    for (const char digit : text) {
      remainder = remainder * 10 + (digit - '0');
      if (remainder >= n || !quotient.empty()) quotient += static_cast<char>('0' + remainder / n);
      remainder %= n;
    }
    return quotient;
  }
  mpz_t number;
  mpz_init_set_str(number, text.c_str(), base);
  mpz_divexact_ui(number, number, n);
  text.resize(text.size() + 2);  // it has no more digits in decimal, and GMP asks for two spare
  text.resize(std::strlen(mpz_get_str(text.data(), 10, number)));
  mpz_clear(number);
  return text;
}

bool Multiple::fits(int n, int m) const {
  if (!fits(n, DigitSet())) return false;
  unsigned used = 0;
  for (const char digit : digits) used |= 1U << (digit - '0');
  return std::popcount(used) == m;
}

bool Multiple::fits(int n, const DigitSet& set) const {
  if (digits.empty() || digits.front() == '0' || repeats < 1) return false;
  const bool has_one_digit = digits.find_first_not_of(digits.front()) == std::string::npos;
  if (has_one_digit ? digits.size() != 1 : repeats != 1) return false;
  std::int64_t run = 0;    // the remainder of `digits` written 1, 2, 4... times
  std::int64_t shift = 1;  // and of the power of the base that is as long
  for (const char digit : digits) {
    if (digit < '0' || digit > '9' || !set.contains(digit - '0')) return false;
    run = (run * set.base() + (digit - '0')) % n;
    shift = shift * set.base() % n;
  }
  std::int64_t remainder = 0;
  for (int left = repeats; left > 0; left /= 2) {
    if (left % 2 == 1) remainder = (remainder * shift + run) % n;
    run = (run * shift + run) % n;
    shift = shift * shift % n;
  }
  return remainder == 0;
}

void require_multiple_query(std::int64_t n, std::int64_t m) {
  if (n < 1 || n > max_n) throw bad_input("n must be from 1 to {}, not {}", with_commas(max_n), n);
  if (m < 1 || m > max_m) throw bad_input("m must be from 1 to {}, not {}", max_m, m);
}

}  // namespace stepbase
