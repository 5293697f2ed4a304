#include "base/text.hpp"

#include <array>

namespace stepbase {

std::string_view trimmed(std::string_view text) {
  const auto is_visible = [](unsigned char byte) { return byte > ' ' && byte < 0x80; };
  if (text.empty() || (is_visible(text.front()) && is_visible(text.back()))) return text;
  static constexpr std::array<std::string_view, 4> wide_blanks{"\u00A0", "\uFEFF", "\u200B",
                                                               "\u3000"};
  for (std::size_t before = 0; before != text.size();) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    before = text.size();
    for (const std::string_view blank : wide_blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) {
    return std::ranges::equal(text, name, {}, ascii_lower, ascii_lower);
  });
}

std::string_view take_token(std::string_view& text, std::string_view separators) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view token = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(token.size());
  return token;
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char symbol) {
    return is_ascii_letter(symbol) || is_digit(symbol) ||
           std::string_view("/.:_-").find(symbol) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string word = "'";
  for (const char symbol : text) word += symbol == '\'' ? R"('\'')" : std::string(1, symbol);
  return word + '\'';
}

}  // namespace stepbase
