// Small questions about pieces of text.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace stepbase {

inline bool is_blank(char symbol) { return symbol == ' ' || (symbol >= '\t' && symbol <= '\r'); }
inline bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
inline bool is_ascii_capital(char symbol) { return symbol >= 'A' && symbol <= 'Z'; }
inline bool is_ascii_letter(char symbol) {
  return is_ascii_capital(symbol) || (symbol >= 'a' && symbol <= 'z');
}
inline char ascii_lower(char symbol) {
  return is_ascii_capital(symbol) ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}
inline bool is_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

// Without white space, no-break spaces or stray BOMs at either end.
std::string_view trimmed(std::string_view text);

// Whether the text is one of these names, whatever the case of its ASCII letters.
bool is_one_of(std::string_view text, std::initializer_list<std::string_view> names);

// Takes the first run of characters that are not `separators` off the text; empty at its end.
std::string_view take_token(std::string_view& text, std::string_view separators = " \t");

// As one word of a shell line, quoted if it needs to be.
std::string shell_word(std::string_view text);

}  // namespace stepbase
