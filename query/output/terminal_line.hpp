#pragma once

#include <string>
#include <string_view>

#include "base/format.hpp"

namespace stepbase {

// Text that may hold the terminal's codes, which take no room.
struct Line {
  void pad_to(std::size_t columns) {
    text.append(columns - width, ' ');
    width = columns;
  }

  // `colour` is such a code, or empty.
  void add(std::string_view symbols, std::string_view colour) {
    text += colour.empty() ? std::string(symbols) : formatted("\x1b[{}m{}\x1b[0m", colour, symbols);
    width += symbols.size();
  }

  std::string text;
  std::size_t width = 0;
};

}  // namespace stepbase
