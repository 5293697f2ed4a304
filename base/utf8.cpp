#include "base/utf8.hpp"

#include <uninorm.h>
#include <unistr.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace stepbase {

bool is_utf8(std::string_view text) {
  return is_ascii(text) || u8_check(units_of(text), text.size()) == nullptr;
}

std::optional<char32_t> take_code_point(std::string_view& text) {
  ucs4_t point = 0;
  const int size = u8_mbtoucr(&point, units_of(text), text.size());
  if (size < 0) return std::nullopt;
  text.remove_prefix(size);
  return point;
}

void append_code_point(std::string& text, char32_t point) {
  std::array<std::uint8_t, 4> units{};
  text.append(units.begin(),
              units.begin() + std::max(0, u8_uctomb(units.data(), point, units.size())));
}

std::string composed(std::string_view text) {
  std::size_t size = 0;
  const std::unique_ptr<std::uint8_t, void (*)(void*)> units(
      u8_normalize(UNINORM_NFC, units_of(text), text.size(), nullptr, &size), std::free);
  if (!units) throw std::bad_alloc();
  return {units.get(), units.get() + size};
}

}  // namespace stepbase
