#include "base/error.hpp"
#include "input/words/word_file.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {

std::vector<std::string> read_word_list(const std::string& path, const WordListFormat& format) try {
  if (!format.column.empty() && !format.pattern.empty()) {
    throw bad_input("give a column or a pattern, not both");
  }
  return read_word_file(path,
                        {.text = {format.encoding},
                         .column = format.column,
                         .pattern = format.pattern,
                         .language = format.language.empty() ? "" : language_code(format.language),
                         .lowercase_only = format.lowercase_only,
                         .may_be_empty = true})
      .words(any_length);
} catch (const UnclearList& unclear) {
  std::string message = unclear.what();
  for (const UnclearList::Remedy& remedy : unclear.remedies) {
    message += formatted("; reading it with the {} {} {}", remedy.setting, excerpt(remedy.value),
                         remedy.effect);
  }
  throw bad_input("{}", message);
}

}  // namespace stepbase
