#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace stepbase {

// The digits that a multiple may use, and its base, from 2 to 10. There is at least one.
class DigitSet {
 public:
  explicit DigitSet(std::int64_t base = 10);  // all of its digits
  // From "01", in any order, and with or without commas and spaces. Each throws if none is left, or
  // if a digit is outside the base.
  static DigitSet of(std::string_view digits, std::int64_t base = 10);
  static DigitSet without(std::string_view digits, std::int64_t base = 10);

  [[nodiscard]] int base() const { return base_; }
  [[nodiscard]] bool contains(int digit) const { return (bits_ >> digit & 1) != 0; }
  [[nodiscard]] std::vector<std::uint32_t> digits() const;  // rising
  [[nodiscard]] std::string text() const;                   // "01"
  [[nodiscard]] std::string description() const;            // "digits 01", or "digits 01 in base 3"

  bool operator==(const DigitSet&) const = default;

 private:
  [[nodiscard]] unsigned bits_in(std::string_view digits) const;

  int base_;
  unsigned bits_;
};

}  // namespace stepbase
