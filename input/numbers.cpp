#include "input/numbers.hpp"

#include <charconv>
#include <cmath>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"

namespace stepbase {

namespace {

// "2.30E+01" as "23", if it shows every whole digit. "1.23E+05" may have been rounded.
std::optional<std::string> without_exponent(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE");
  if (mark == std::string_view::npos || mark < 3 || text[1] != '.' || mark + 4 != text.size() ||
      text.substr(mark + 1, 2) != "+0" || !is_digit(text.back())) {
    return std::nullopt;
  }
  const std::size_t places = text.back() - '0';
  const std::string_view decimals = text.substr(2, mark - 2);
  if (decimals.size() < places ||
      decimals.find_first_not_of('0', places) != std::string_view::npos) {
    return std::nullopt;
  }
  return formatted("{}{}", text[0], decimals.substr(0, places));
}

}  // namespace

std::int64_t parse_number(std::string_view text, std::string_view what) {
  std::string_view rest = trimmed(text);
  if (rest.size() > 1 && rest.front() == '+' && is_digit(rest[1])) rest.remove_prefix(1);
  std::int64_t number = 0;
  const auto result = std::from_chars(rest.data(), rest.data() + rest.size(), number);
  if (result.ec == std::errc::result_out_of_range) {
    throw bad_input("{} is too large: {}", what, excerpt(text));
  }
  rest.remove_prefix(result.ptr - rest.data());
  if (result.ec == std::errc() && rest.empty()) return number;
  if (result.ec == std::errc() && (rest.front() == '.' || rest.front() == ',') &&
      is_digits(rest.substr(1))) {
    // Countries differ on which mark parts thousands and which begins decimals.
    if (rest.size() == 4) {
      throw bad_input("{} is {}, which may be thousands or decimals; write only digits", what,
                      excerpt(text));
    }
    if (rest.find_first_not_of('0', 1) == std::string_view::npos) return number;
  }
  if (const auto plain = without_exponent(trimmed(text))) return parse_number(*plain, what);
  throw bad_input("{} must be a whole number, not {}", what, excerpt(text));
}

std::int64_t parse_number(std::string_view text, std::string_view what, Range allowed) {
  const std::int64_t number = parse_number(text, what);
  if (!allowed.contains(number)) {
    throw bad_input("{} must be from {} to {}, not {}", what, allowed.first,
                    with_commas(allowed.last), number);
  }
  return number;
}

Range parse_range(std::string_view text, std::string_view what, Range allowed) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) {
    if (text.find('-', 1) != std::string_view::npos) {
      throw bad_input("{} takes a number or a range such as 1..8, not {}", what, excerpt(text));
    }
    const std::int64_t number = parse_number(text, what, allowed);
    return {number, number};
  }
  const Range range{parse_number(text.substr(0, dots), what, allowed),
                    parse_number(text.substr(dots + 2), what, allowed)};
  if (range.first > range.last) {
    throw bad_input("{} {} is empty; write the smaller number first", what, text);
  }
  return range;
}

std::uint64_t parse_bytes(std::string_view text, std::string_view what) {
  double amount = 0;
  const auto result =
      std::from_chars(text.data(), text.data() + text.size(), amount, std::chars_format::fixed);
  std::string_view unit = trimmed(text.substr(result.ptr - text.data()));
  const std::size_t power = unit.empty() ? std::string_view::npos
                                         : std::string_view("kmgt").find(ascii_lower(unit.front()));
  if (power != std::string_view::npos) {
    amount = std::ldexp(amount, 10 * static_cast<int>(power + 1));
    unit.remove_prefix(1);
  }
  const bool is_size = amount >= 1 && amount < 0x1p62;  // false for "nan" too
  if (result.ec != std::errc() || !is_size || !is_one_of(unit, {"", "b", "ib"})) {
    throw bad_input("{} must be a size such as 500M or 4G, not {}", what, excerpt(text));
  }
  return static_cast<std::uint64_t>(amount);
}

}  // namespace stepbase
