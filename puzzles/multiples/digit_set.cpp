#include "puzzles/multiples/digit_set.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace stepbase {

DigitSet::DigitSet(std::int64_t base) {
  if (base < 2 || base > 10) throw bad_input("the base must be from 2 to 10, not {}", base);
  base_ = static_cast<int>(base);
  bits_ = (1U << base) - 1;
}

unsigned DigitSet::bits_in(std::string_view digits) const {
  unsigned bits = 0;
  for (const char symbol : digits) {
    if (symbol == ',' || is_blank(symbol)) continue;
    if (!is_digit(symbol)) {
      throw bad_input("{} is not a set of digits; write it like 0125", excerpt(digits));
    }
    if (symbol - '0' >= base_) throw bad_input("the digit {} is outside base {}", symbol, base_);
    bits |= 1U << (symbol - '0');
  }
  return bits;
}

DigitSet DigitSet::of(std::string_view digits, std::int64_t base) {
  DigitSet set(base);
  set.bits_ = set.bits_in(digits);
  if (set.bits_ == 0) throw bad_input("the set of digits is empty; write it like 01");
  return set;
}

DigitSet DigitSet::without(std::string_view digits, std::int64_t base) {
  DigitSet set(base);
  set.bits_ &= ~set.bits_in(digits);
  if (set.bits_ == 0) throw bad_input("without {}, the set of digits is empty", excerpt(digits));
  return set;
}

std::vector<std::uint32_t> DigitSet::digits() const {
  std::vector<std::uint32_t> digits;
  for (int digit = 0; digit < base_; ++digit) {
    if (contains(digit)) digits.push_back(digit);
  }
  return digits;
}

std::string DigitSet::text() const {
  std::string text;
  for (const std::uint32_t digit : digits()) text += static_cast<char>('0' + digit);
  return text;
}

std::string DigitSet::description() const {
  return formatted("digits {}{}", text(), base_ == 10 ? "" : formatted(" in base {}", base_));
}

}  // namespace stepbase
