// Word lists, in the forms that people have them. docs/input.md lists the forms.
#pragma once

#include <optional>
#include <string>

#include "input/line_reader.hpp"
#include "puzzles/ladders/word_list.hpp"

namespace stepbase {

// What may have been misread.
enum class Doubt { marks, turkish, title, header, figures, rows, arrays, keys, strings };

struct WordFileOptions {
  TextOptions text{};
  std::function<void(Doubt, const std::string& cause)> warn = [](Doubt, const std::string&) {};
  std::string column{};  // a name, or a number from 1
  std::string pattern{};
  std::string language{};
  bool lowercase_only = false;  // drop entries with capitals or non-letters
  bool may_be_empty = false;
  int only_length = 0;                    // if not 0, words of other lengths are left out
  std::uint64_t most_bytes = UINT64_MAX;  // of memory, to read the list and to sort it
};

// Sends one note on how the file was read and what was skipped, and a warning for each doubt.
WordList read_word_file(const std::string& path, WordFileOptions options);

// The system's list of English words, if it has one.
std::optional<std::string> system_word_file();

}  // namespace stepbase
