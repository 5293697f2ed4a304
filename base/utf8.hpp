#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace stepbase {

inline bool is_control(char32_t point) { return point < ' ' || (point >= 0x7F && point < 0xA0); }

inline bool is_ascii(std::string_view text) {
  char any = 0;
  for (const char byte : text) any |= byte;
  return (any & 0x80) == 0;
}

bool is_utf8(std::string_view text);

// Takes the first code point off a text that is not empty. None, taking nothing, if it is
// malformed.
std::optional<char32_t> take_code_point(std::string_view& text);

void append_code_point(std::string& text, char32_t point);

// In NFC, so that an accent is the same however it was typed.
std::string composed(std::string_view text);

// As libunistring takes text.
inline const std::uint8_t* units_of(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

}  // namespace stepbase
