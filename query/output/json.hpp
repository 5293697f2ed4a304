#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace stepbase {

// Keys stay in the order in which they were added.
using Json = nlohmann::ordered_json;

// On one line. Bytes that are not UTF-8 become U+FFFD.
inline std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline Json json_number(std::optional<int> number) { return number ? Json(*number) : Json(); }

// A whole one is written 7, not 7.0.
inline Json json_figure(double figure) {
  const auto whole = static_cast<std::int64_t>(figure);
  return static_cast<double>(whole) == figure ? Json(whole) : Json(figure);
}

}  // namespace stepbase
