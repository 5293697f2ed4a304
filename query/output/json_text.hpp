// JSON as text, put together from parts. Answers are streamed, so no tree is built for them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace stepbase {

// Bytes that are not UTF-8 become U+FFFD.
void append_json_string(std::string& json, std::string_view text);
std::string json_string(std::string_view text);
std::string json_strings(const std::vector<std::string>& texts);
std::string json_number(std::optional<int> number);

// The elements and values are JSON already.
std::string json_array(const std::vector<std::string>& elements);
using JsonMembers = std::vector<std::pair<std::string_view, std::string>>;
std::string json_object(const JsonMembers& members);

}  // namespace stepbase
