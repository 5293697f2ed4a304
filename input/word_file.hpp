// Word lists, in the forms that people have them. docs/input.md lists the forms.
#pragma once

#include <optional>
#include <string>

#include "input/line_reader.hpp"
#include "puzzles/ladders/word_list.hpp"

namespace stepbase {

inline constexpr std::uint64_t max_list_entries = 20'000'000;
inline constexpr std::uint64_t max_list_bytes = 256 << 20;  // of the words that are kept

struct WordFileOptions {
  TextOptions text{};
  bool lowercase_only = false;  // drop entries with capitals or non-letters
  bool may_be_empty = false;
  int only_length = 0;  // if not 0, words of other lengths may be left out, which saves time
  std::uint64_t most_bytes = UINT64_MAX;  // of memory, to read the list and to sort it
};

// Sends one note on how the file was read and what was skipped.
WordList read_word_file(const std::string& path, const WordFileOptions& options);

// A list that goes with another: words to exclude, or familiar ones. It may be empty. The encoding
// was named for the main list, so it applies here only if the file is not UTF-8.
WordList read_side_list(const std::string& path, const TextOptions& options,
                        std::uint64_t most_bytes = UINT64_MAX);

// The system's list of English words, if it has one.
std::optional<std::string> system_word_file();

}  // namespace stepbase
