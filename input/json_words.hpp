// Words out of JSON.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace stepbase {

inline constexpr int max_json_depth = 32;
inline constexpr std::size_t max_json_bytes = 64 << 20;

// Gives `add` each word of a list, and returns the list's form for a note. A list is an array of
// strings, of objects with a "word", or of arrays that begin with one; an object whose keys are the
// words; or an object that holds such arrays under "words", under one key, or by length or initial.
// Throws, naming the line, if the text is not JSON or is past the limits above.
std::string read_json_words(std::string_view text,
                            const std::function<void(std::string_view)>& add);

// The value of a JSON string, given with its quotes; none if it is malformed.
std::optional<std::string> json_string_value(std::string_view quoted);

}  // namespace stepbase
