#include "cli/word_options.hpp"

#include <algorithm>

#include "puzzles/ladders/word.hpp"

namespace stepbase {

Options word_list_options() {
  return {{"column", "NAME|N", "take the list's words from this column, counted from 1"},
          {"pattern", "REGEX", "take every match in every line, or its first group (RE2's syntax)"},
          {"language", "CODE", "read capitals by this language's rules: tr, az or lt"},
          {"lowercase-only", "", "drop entries with capitals or non-letters"},
          {"exclude", "FILE", "leave out the words of this list; may be given again",
           /*repeats=*/true}};
}

WordFileOptions word_file_options(const Arguments& arguments) {
  arguments.forbid("column", {"pattern"});
  return {.text = {arguments.text("encoding"), arguments.notes()},
          .column = arguments.text("column"),
          .pattern = arguments.text("pattern"),
          .language = arguments.has("language") ? language_code(arguments.text("language")) : "",
          .lowercase_only = arguments.has("lowercase-only")};
}

WordList side_lists(const Arguments& arguments, std::string_view option,
                    const std::string& language, std::uint64_t most_bytes) {
  const TextOptions text{arguments.text("encoding"), arguments.notes()};
  WordList words(language);
  for (const std::string& path : arguments.texts(option)) {
    const std::uint64_t left = most_bytes - std::min(most_bytes, words.peak_bytes());
    try {
      words.add_all(read_word_file(
          path, {.text = text, .language = language, .may_be_empty = true, .most_bytes = left}));
    } catch (const UnclearList& error) {  // its remedies apply to the main list alone
      throw bad_input("{}; for --{}, write one bare word to a line, in lower case", error.what(),
                      option);
    }
  }
  return words;
}

void require_one_standard_input(const Arguments& arguments, std::string_view list) {
  std::int64_t readers = list == "-" ? 1 : 0;
  for (const char* option : {"ends", "exclude", "familiar", "input", "solution"}) {
    readers += std::ranges::count(arguments.texts(option), "-");
  }
  if (readers > 1) throw bad_input("only one file can be standard input");
}

}  // namespace stepbase
