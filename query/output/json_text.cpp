#include "query/output/json_text.hpp"

#include <nlohmann/json.hpp>

#include "base/format.hpp"

namespace stepbase {

void append_json_string(std::string& json, std::string_view text) {
  bool is_plain = true;
  for (const unsigned char byte : text)
    is_plain &= byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\';
  if (is_plain) {
    json.append(1, '"').append(text).push_back('"');
  } else {
    json += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

std::string json_string(std::string_view text) {
  std::string json;
  append_json_string(json, text);
  return json;
}

std::string json_strings(const std::vector<std::string>& texts) {
  std::string json = "[";
  for (const std::string& text : texts) {
    if (json.size() > 1) json += ',';
    append_json_string(json, text);
  }
  json += ']';
  return json;
}

std::string json_number(std::optional<int> number) {
  return number ? std::to_string(*number) : "null";
}

std::string json_array(const std::vector<std::string>& elements) {
  return '[' + joined(elements, ",") + ']';
}

std::string json_object(const JsonMembers& members) {
  std::vector<std::string> parts;
  for (const auto& [name, value] : members) parts.push_back(json_string(name) + ':' + value);
  return '{' + joined(parts, ",") + '}';
}

}  // namespace stepbase
