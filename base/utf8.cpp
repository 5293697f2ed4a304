#include "base/utf8.hpp"

#include <utf8proc.h>

namespace stepbase {

bool is_ascii(std::string_view text) {
  unsigned char all = 0;
  for (const char byte : text) all |= byte;
  return all < 0x80;
}

bool is_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  while (!text.empty()) {
    if (!take_code_point(text)) return false;
  }
  return true;
}

std::optional<char32_t> take_code_point(std::string_view& text) {
  utf8proc_int32_t point = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &point);
  if (size < 0) return std::nullopt;
  text.remove_prefix(size);
  return point;
}

}  // namespace stepbase
