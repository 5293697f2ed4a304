// Text for people. fmt is compiled once, in format.cpp, so that no program loads it at start and
// no other file pays for its templates.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/count.hpp"

namespace stepbase {

// Receives remarks that are not errors, such as how a file was read. Never empty.
using Notes = std::function<void(const std::string&)>;
inline void ignore_note(const std::string& /*note*/) {}

// What `formatted` calls once it has checked the pattern against the arguments' types.
std::string formatted_untyped(fmt::string_view pattern, fmt::format_args arguments);

template <typename... Arguments>
std::string formatted(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
#if FMT_VERSION < 100000
  return formatted_untyped(pattern, fmt::make_format_args(arguments...));
#else
  return formatted_untyped(pattern.get(), fmt::make_format_args(arguments...));
#endif
}

std::string with_commas(Count number);                     // 12,870
std::string counted(Count number, std::string_view noun);  // 1 step, 12,870 boards
std::string size_text(double bytes);                       // 9.4 MB
std::string duration_text(double seconds);                 // 0.04 s, 12 min, 3.5 h

std::string joined(const std::vector<std::string>& texts, std::string_view between);

// On one line, and valid as UTF-8 and in XML: control characters, stray bytes, U+FFFE and U+FFFF
// are shown as \x1b is.
std::string printable(std::string_view text);
// Users' text inside a message: printable, quoted and cut short.
std::string excerpt(std::string_view text);

}  // namespace stepbase
