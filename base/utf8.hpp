#pragma once

#include <optional>
#include <string_view>

namespace stepbase {

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

// Takes the first code point off a text that is not empty. None, taking nothing, if it is
// malformed.
std::optional<char32_t> take_code_point(std::string_view& text);

}  // namespace stepbase
