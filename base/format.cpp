#define FMT_HEADER_ONLY
#include "base/format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "base/utf8.hpp"

namespace stepbase {

std::string formatted_untyped(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string with_commas(Count number) {
  std::string digits = fmt::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
  return digits;
}

std::string counted(Count number, std::string_view noun) {
  return formatted("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string size_text(double bytes) {
  constexpr std::array units{"kB", "MB", "GB", "TB", "PB"};
  std::size_t unit = 0;
  for (bytes /= 1000; bytes >= 1000 && unit + 1 < units.size(); bytes /= 1000) ++unit;
  return formatted("{:.{}f} {}", bytes, bytes < 100 ? 1 : 0, units[unit]);
}

std::string duration_text(double seconds) {
  if (seconds < 120) return formatted("{:.{}f} s", seconds, seconds < 10 ? 2 : 0);
  if (seconds < 7200) return formatted("{:.0f} min", seconds / 60);
  return formatted("{:.1f} h", seconds / 3600);
}

std::string joined(const std::vector<std::string>& texts, std::string_view between) {
  return fmt::to_string(fmt::join(texts, between));
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    std::string_view rest = text;
    const std::optional<char32_t> point = take_code_point(rest);
    if (point && !is_control(*point) && *point != 0xFFFE && *point != 0xFFFF) {
      shown.append(text.data(), rest.data());
      text = rest;
    } else {
      shown += formatted("\\x{:02x}", static_cast<unsigned char>(text[0]));
      text.remove_prefix(1);
    }
  }
  return shown;
}

std::string excerpt(std::string_view text) {
  constexpr int longest = 60;
  std::string_view rest = text;
  for (int count = 0; count < longest && !rest.empty(); ++count) {
    if (!take_code_point(rest)) rest.remove_prefix(1);
  }
  return formatted("\"{}{}\"", printable({text.data(), rest.data()}), rest.empty() ? "" : "...");
}

}  // namespace stepbase
