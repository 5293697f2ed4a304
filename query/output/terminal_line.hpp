#pragma once

#include <string>
#include <string_view>

#include "base/format.hpp"

namespace stepbase {

// Text that may hold the terminal's codes, which take no room.
struct Line {
  void pad_to(std::size_t columns) {
    for (; width < columns; ++width) text += ' ';
  }

  // `colour` is such a code, or empty.
  void add(std::string_view symbols, std::string_view colour) {
    if (colour.empty()) {
      for (const char symbol : symbols) text += symbol;  // inline, unlike append()
    } else {
      text += formatted("\x1b[{}m{}\x1b[0m", colour, symbols);
    }
    width += symbols.size();
  }

  std::string text;
  std::size_t width = 0;
};

}  // namespace stepbase
