#include "cli/word_options.hpp"

#include <algorithm>

#include "puzzles/ladders/word.hpp"

namespace stepbase {

namespace {

std::string_view advice_on(Doubt doubt) {
  switch (doubt) {
    case Doubt::marks:
      return R"(--pattern '\pL+' takes only letters, and --pattern '.+' whole lines)";
    case Doubt::turkish:
      return "--language tr pairs I with ı, and İ with i";
    case Doubt::title:
      return "--pattern '.+' or --column N keeps every line";
    case Doubt::header:
      return "--column NAME takes the words under one";
    case Doubt::figures:
      return R"(--column N takes one column, and --pattern '\d+' every number)";
    case Doubt::rows:
      return R"(--column 1 takes the first word, --pattern '\pL+' each, and --pattern '.+' whole lines)";
    case Doubt::arrays:
      return R"x(--column N takes one of each array, and --pattern '"(\pL+)"' all)x";
    case Doubt::keys:
      return "--column KEY takes what is under one";
    case Doubt::strings:
      break;
  }
  return "--pattern REGEX says which strings are words";
}

}  // namespace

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
          .warn =
              [note = arguments.notes()](Doubt doubt, const std::string& cause) {
                note(formatted("warning: {}; {}", cause, advice_on(doubt)));
              },
          .column = arguments.text("column"),
          .pattern = arguments.text("pattern"),
          .language = arguments.has("language") ? language_code(arguments.text("language")) : "",
          .lowercase_only = arguments.has("lowercase-only")};
}

WordList side_lists(const Arguments& arguments, std::string_view option,
                    const std::string& language, std::uint64_t most_bytes) {
  const TextOptions text{arguments.text("encoding"), arguments.notes()};
  // No option says how to read these lists, and their language is the main one's.
  const auto warn = [&](Doubt doubt, const std::string& cause) {
    if (doubt != Doubt::turkish) {
      text.note(formatted("warning: {}; write one bare word to a line", cause));
    }
  };
  WordList words(language);
  for (const std::string& path : arguments.texts(option)) {
    const std::uint64_t left = most_bytes - std::min(most_bytes, words.peak_bytes());
    words.add_all(read_word_file(path, {.text = text,
                                        .warn = warn,
                                        .language = language,
                                        .may_be_empty = true,
                                        .most_bytes = left}));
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
