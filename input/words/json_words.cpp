#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "input/words/word_forms.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

using Json = nlohmann::json;

Remedy every_string() { return {"pattern", R"re("([^"]+)")re", "takes every string"}; }

// The text begins at that line of the file.
Json parsed_json(const LineReader& lines, std::uint64_t line, std::string_view text) try {
  const auto begins_value = [](char sign) { return sign == ',' || sign == '[' || sign == '{'; };
  if (std::ranges::count_if(text, begins_value) > 8'000'000) {  // each takes tens of bytes, parsed
    throw lines.error_at(line, "the JSON is past the limit of 8,000,000 values");
  }
  return Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
} catch (const Json::parse_error& error) {
  line += std::ranges::count(text.substr(0, std::min(error.byte, text.size()) - 1), '\n');
  const Remedy single_quoted{"pattern", R"(\x27([^\x27]+)\x27)", "takes every string"};
  throw UnclearList(lines.error_at(line, "the JSON is malformed or cut short; mend it there"),
                    {text.find('"') == std::string::npos ? single_quoted : every_string(),
                     {"pattern", ".+", "takes each line whole, if it is no JSON"}});
} catch (const Json::out_of_range&) {
  throw lines.error_at(line, "the JSON holds a number that is too large");
}

// An entry is a word, an object with one, or an array whose first string is one.
void add_entry(WordReading& file, const Json& entry, const std::string& key) {
  static const Json none;
  const Json* word = key.empty() || key == "1" ? &entry : &none;
  if (key.empty() && entry.is_array() && !entry.empty()) {
    const auto text = std::ranges::find_if(entry, &Json::is_string);
    word = text == entry.end() ? &entry.front() : &*text;
    if (std::ranges::count_if(entry, &Json::is_string) > 1) {
      const std::string place = std::to_string(text - entry.begin() + 1);
      file.refuse(
          0,
          formatted("{} could be several words, or a word with its tags",
                    "the array of " + excerpt(word->get<std::string>())),
          {{"column", place, "takes " + excerpt(word->get<std::string>())}, every_string()});
    }
  }
  const std::string_view name = key.empty() ? std::string_view("word") : key;
  for (const auto& member : entry.items()) {  // an array's keys count from 0
    const std::string own =
        entry.is_array() ? std::to_string(std::stoi(member.key()) + 1) : member.key();
    if (is_one_of(own, {name})) word = &member.value();
  }
  if (word->is_string()) return file.add(word->get_ref<const std::string&>());
  if (word->is_number_integer()) return file.add(word->dump());
  throw CausedError(
      Cause::no_words,
      bad_input("{} entry {} {} {}", file.lines.name(), file.entries() + 1,
                key.empty() ? "is not a word, and has no" : "has no word under", excerpt(name)));
}

// Of an array, or the value itself.
void add_entries(WordReading& file, const Json& value, const std::string& key) {
  if (!value.is_array()) return add_entry(file, value, key);
  for (const Json& entry : value) add_entry(file, entry, key);
}

}  // namespace

WordForm read_json(WordReading& file, const Head& head, bool is_named_lines) {
  if (is_named_lines || (head.lines.size() > 1 && Json::accept(head.lines[0].text))) {
    file.for_each_line(false, [&](std::string_view line) {
      add_entry(file, parsed_json(file.lines, file.lines.line(), line), file.options.column);
    });
    return {"JSON Lines"};
  }
  return read_json_text(file, file.whole_text(/*keeps_comments=*/false));
}

bool is_json(std::string_view text) { return Json::accept(text, /*ignore_comments=*/true); }

WordForm read_json_text(WordReading& file, std::string_view text) {
  const std::string& column = file.options.column;
  const Json json = parsed_json(file.lines, 1, text);
  if (!json.is_object()) {
    add_entries(file, json, column);
    return {"a JSON array",
            Remedy{"column", !json.empty() && json.front().is_object() ? "word" : "1"}};
  }
  const bool has_few = json.size() <= 10;
  bool is_index = true;  // by number, length or initial
  for (const auto& [key, value] : json.items()) {
    const bool is_named =
        column.empty() ? has_few && is_one_of(key, {"words", "wordlist"}) : key == column;
    if (value.is_array() && (is_named || json.size() == 1)) {
      add_entries(file, value, key == column ? "" : column);
      return {"the JSON array under " + excerpt(key), Remedy{"column", key}};
    }
    is_index &= value.is_array() ? is_digits(key) || length_of(key) == 1
                                 : is_digits(key) && value.is_string();
  }
  if (is_index || !column.empty()) {
    for (const Json& value : json) {
      if (is_index || value.is_structured()) add_entries(file, value, column);
    }
    return {"the values of a JSON object", Remedy{"column", "1"}};
  }
  const Remedy every_key{"pattern", R"re("([^"]+)"\s*:)re", "takes every key"};
  if (has_few && std::ranges::any_of(json, &Json::is_structured)) {
    const std::string key = std::ranges::find_if(json, &Json::is_structured).key();
    file.refuse(
        0, formatted("keys such as {} could be words, or only name what holds them", excerpt(key)),
        {{"column", key, "takes what is under it"}, every_key});
  }
  for (const auto& member : json.items()) file.add(member.key());
  return {"the keys of a JSON object", every_key};
}

std::optional<std::string> json_string_value(std::string_view quoted) {
  if (quoted.find('\\') == std::string::npos) return std::string(quoted, 1, quoted.size() - 2);
  const Json json = Json::parse(quoted, nullptr, /*allow_exceptions=*/false);
  return json.is_string() ? std::optional(json.get<std::string>()) : std::nullopt;
}

}  // namespace stepbase
