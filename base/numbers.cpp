#include "base/numbers.hpp"

#include <charconv>
#include <cmath>

#include "base/error.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"

namespace stepbase {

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
    // Countries differ on whether a comma or a point separates thousands.
    if (rest.size() == 4) {
      throw bad_input("{} is {}, which may be thousands or decimals; write only digits", what,
                      excerpt(text));
    }
    if (rest.find_first_not_of('0', 1) == std::string_view::npos) return number;
  }
  // "2.30E+01" shows every whole digit, but "1.23E+05" may have been rounded.
  static const Regex exponent(R"(([+-]?\d)(?:\.(\d+))?[eE]\+0(\d))");
  std::string units;
  std::string decimals;
  std::size_t places = 0;
  if (exponent.matches(trimmed(text), &units, &decimals, &places)) {
    if (decimals.size() < places) {
      throw bad_input("{} is {}, which may have been rounded; write all of its digits", what,
                      excerpt(text));
    }
    if (decimals.find_first_not_of('0', places) == std::string::npos) {
      return parse_number(units + decimals.substr(0, places), what);
    }
  }
  throw bad_input("{} must be a whole number, not {}", what, excerpt(text));
}

std::int64_t parse_number(std::string_view text, std::string_view what, Range allowed) {
  const std::int64_t number = parse_number(text, what);
  if (allowed.contains(number)) return number;
  throw bad_input("{} must be from {} to {}, not {}", what, allowed.first,
                  with_commas(allowed.last), number);
}

Range parse_range(std::string_view text, std::string_view what, Range allowed) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos && text.find('-', 1) != std::string_view::npos) {
    throw bad_input("{} takes a number or a range such as 1..8, not {}", what, excerpt(text));
  }
  const Range range{
      parse_number(text.substr(0, dots), what, allowed),
      parse_number(dots == std::string::npos ? text : text.substr(dots + 2), what, allowed)};
  if (range.first > range.last) {
    throw bad_input("{} {} is empty; write the smaller number first", what, text);
  }
  return range;
}

double parse_seconds(std::string_view text, std::string_view what) {
  const char* last = text.data() + text.size() - (text.ends_with('s') ? 1 : 0);
  double seconds = 0;
  const char* end = std::from_chars(text.data(), last, seconds, std::chars_format::fixed).ptr;
  if (end == last && seconds > 0 && std::isfinite(seconds)) return seconds;
  throw bad_input("{} is a number of seconds above 0, such as 30 or 0.5, not {}", what,
                  excerpt(text));
}

std::uint64_t parse_bytes(std::string_view text, std::string_view what) {
  double amount = 0;
  std::string unit;
  Regex(R"((?i)([\d.]+)\s*([kmgt]?)(?:i?b)?\s*)").matches(text, &amount, &unit);
  if (!unit.empty()) amount *= std::pow(1024, std::string_view(" kmgt").find(ascii_lower(unit[0])));
  if (amount < 1 || amount >= 0x1p62) {
    throw bad_input("{} must be a size such as 500M or 4G, not {}", what, excerpt(text));
  }
  return static_cast<std::uint64_t>(amount);
}

}  // namespace stepbase
