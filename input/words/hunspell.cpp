#include <filesystem>
#include <fstream>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "input/words/word_forms.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

bool has_flag(const Affixes& affixes, std::string_view flags,
              const std::vector<std::string>& wanted) {
  const std::size_t alias =
      affixes.aliases.empty() ? 0 : std::strtoul(std::string(flags).c_str(), nullptr, 10);
  if (alias > 0 && alias < affixes.aliases.size()) flags = affixes.aliases[alias];
  const auto pass_sign = [&](std::string_view& rest) {  // Hunspell counts the file's own bytes
    if (!rest.empty() && !(affixes.are_converted && take_code_point(rest))) rest.remove_prefix(1);
  };
  const std::string_view type = affixes.flag_type;
  return std::ranges::any_of(wanted, [&](std::string_view flag) {
    for (std::string_view rest = flags; !flag.empty() && !rest.empty();) {
      if (type == "num" ? take_token(rest, ",") == flag : rest.starts_with(flag)) return true;
      if (type != "num") pass_sign(rest);
      if (type == "long") pass_sign(rest);
    }
    return false;
  });
}

bool is_word(const Affixes& affixes, std::string_view flags) {
  return !has_flag(affixes, flags, affixes.barred) &&
         (!has_flag(affixes, flags, affixes.needy) || has_flag(affixes, flags, affixes.idle));
}

}  // namespace

Affixes affixes_beside(const std::string& path, const std::string& encoding) {
  Affixes affixes{encoding};
  if (!is_one_of(std::filesystem::path(path).extension().string(), {".dic"})) return affixes;
  std::ifstream file(std::filesystem::path(path).replace_extension(".aff"));
  for (std::string text; std::getline(file, text);) {
    for (std::string_view rest = text; !rest.empty();) {
      std::string_view line = trimmed(take_token(rest, "\r"));
      const std::string_view key = take_token(line);
      const std::string_view value = take_token(line);
      if (key == "SET" && encoding.empty()) affixes.encoding = value;
      if (key == "LANG" && is_one_of(value.substr(0, value.find_first_of("_-")), {"tr", "az"})) {
        affixes.language = language_code(value);
      }
      if (key == "FLAG") affixes.flag_type = value;
      if (key == "AF") affixes.aliases.emplace_back(value);
      if (key == "FORBIDDENWORD" || key == "ONLYINCOMPOUND") affixes.barred.emplace_back(value);
      if (key == "NEEDAFFIX" || key == "PSEUDOROOT") affixes.needy.emplace_back(value);
      if (key != "SFX" && key != "PFX") continue;
      const std::string_view removed = take_token(line);
      std::string_view added = take_token(line);
      if (take_token(added, "/") == removed && is_word(affixes, take_token(added, "/"))) {
        affixes.idle.emplace_back(value);
      }
    }
  }
  if (is_one_of(affixes.encoding, {"microsoft-cp1251"})) affixes.encoding = "CP1251";
  if (is_one_of(affixes.encoding, {"tis620-2533"})) affixes.encoding = "TIS-620";
  if (!affixes.aliases.empty() || is_one_of(affixes.encoding, {"", "utf-8"})) return affixes;
  affixes.are_converted = true;
  for (auto* flags : {&affixes.barred, &affixes.needy, &affixes.idle}) {
    for (std::string& flag : *flags) Converter(affixes.encoding).convert(flag, true);
  }
  return affixes;
}

// The stem of "km\/h/SM po:noun" is "km/h".
WordForm read_hunspell(WordReading& file, const Affixes& affixes) {
  file.for_each_line(false, [&](std::string_view line) {
    if (is_blank(line[0])) return file.skip("comment line");
    std::string stem;
    for (; !line.empty() && line[0] != '/' && line[0] != '\t'; line.remove_prefix(1)) {
      if (line[0] == ' ' && line.size() > 3 && line[3] == ':') break;
      if (line.starts_with("\\/")) line.remove_prefix(1);
      stem += line[0];
    }
    if (!line.starts_with('/') || is_word(affixes, take_token(line).substr(1))) {
      return file.add(stem);
    }
    file.skip("forbidden or incomplete word");
  });
  return {.name = "a Hunspell dictionary (stems only, with no inflected forms)", .is_exact = true};
}

}  // namespace stepbase
