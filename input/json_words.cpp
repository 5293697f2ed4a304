#include "input/json_words.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

using Json = nlohmann::json;
using AddWord = std::function<void(std::string_view)>;

// A value that is not text takes tens of bytes once parsed, so their number is bounded too.
constexpr std::size_t max_json_values = 8'000'000;

std::size_t line_at(std::string_view text, std::size_t offset) {
  return std::ranges::count(text.substr(0, offset), '\n') + 1;
}

// The parser builds all that it reads, so the limits are checked before it runs.
void require_limits(std::string_view text) {
  int depth = 0;
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char symbol = text[at];
    if (in_string && symbol == '\\') ++at;
    in_string ^= symbol == '"';
    if (in_string) continue;
    if (symbol == ']' || symbol == '}') --depth;
    if ((symbol == '[' || symbol == '{') && ++depth > max_json_depth) {
      throw bad_input("line {}: the JSON is past the limit of {} levels", line_at(text, at),
                      max_json_depth);
    }
    if ((symbol == ',' || symbol == '[' || symbol == '{') && ++values > max_json_values) {
      throw bad_input("line {}: the JSON is past the limit of {} values; write one word to a line",
                      line_at(text, at), with_commas(max_json_values));
    }
  }
}

void add_array(const Json& array, const AddWord& add) {
  std::size_t position = 0;
  for (const Json& element : array) {
    ++position;
    const Json* word = element.is_array() && !element.empty() ? &element.front() : &element;
    for (auto member = element.begin(); element.is_object() && member != element.end(); ++member) {
      if (is_one_of(member.key(), {"word"})) word = &*member;
    }
    if (!word->is_string()) {
      throw bad_input(R"(entry {} of the JSON array is not a string, or an object with a "word")",
                      with_commas(position));
    }
    add(word->get_ref<const std::string&>());
  }
}

std::string add_object(const Json& object, const AddWord& add) {
  constexpr std::size_t few_members = 10;
  bool is_grouped = true;
  for (const auto& member : object.items()) {
    const bool is_list = member.value().is_array();
    if (is_list && (object.size() == 1 || (object.size() <= few_members &&
                                           is_one_of(member.key(), {"words", "wordlist"})))) {
      add_array(member.value(), add);
      return formatted("the JSON array under {}", excerpt(member.key()));
    }
    is_grouped &= is_list && (is_digits(member.key()) || length_of(member.key()) == 1);
  }
  for (const auto& member : object.items()) {
    if (is_grouped) {
      add_array(member.value(), add);
    } else {
      add(member.key());
    }
  }
  return is_grouped ? "the arrays of a JSON object" : "the keys of a JSON object";
}

}  // namespace

std::string read_json_words(std::string_view text, const AddWord& add) {
  require_limits(text);
  Json json;
  try {
    json = Json::parse(text);
  } catch (const Json::parse_error& error) {
    throw bad_input("line {}: the JSON is malformed or cut short",
                    line_at(text, std::min(error.byte, text.size()) - 1));
  } catch (const Json::out_of_range&) {
    throw bad_input("the JSON holds a number that is too large");
  }
  if (json.is_object()) return add_object(json, add);
  add_array(json, add);
  return "a JSON array";
}

std::optional<std::string> json_string_value(std::string_view quoted) {
  if (quoted.find('\\') == std::string_view::npos) {
    return std::string(quoted.substr(1, quoted.size() - 2));
  }
  const Json json = Json::parse(quoted, nullptr, /*allow_exceptions=*/false);
  return json.is_string() ? std::optional(json.get<std::string>()) : std::nullopt;
}

}  // namespace stepbase
