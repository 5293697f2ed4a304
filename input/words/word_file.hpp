// Word lists, in the forms that people have them. docs/input.md lists the forms.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/text/line_reader.hpp"
#include "puzzles/ladders/word_list.hpp"

namespace stepbase {

// Thrown for a list that could be read in several ways.
class UnclearList : public Error {
 public:
  // A setting of WordFileOptions that would settle it.
  struct Remedy {
    std::string setting;  // "column", "pattern" or "language"
    std::string value;
    std::string effect;  // such as "takes the first word of each row"
  };

  UnclearList(const Error& error, std::vector<Remedy> ways)
      : Error(error), remedies(std::move(ways)) {}

  std::vector<Remedy> remedies;
};

struct WordFileOptions {
  TextOptions text{};
  std::string column{};  // a name, or a number from 1
  std::string pattern{};
  std::string language{};
  bool lowercase_only = false;  // drop entries with capitals or non-letters
  bool may_be_empty = false;
  int only_length = 0;                    // if not 0, words of other lengths are left out
  std::uint64_t most_bytes = UINT64_MAX;  // of memory, to read the list and to sort it
};

// Sends one note on how the file was read and what was skipped.
WordList read_word_file(const std::string& path, WordFileOptions options);

// The system's list of English words, if it has one.
std::optional<std::string> system_word_file();

}  // namespace stepbase
