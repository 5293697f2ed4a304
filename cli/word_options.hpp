// The options of a word list, which both programs take.
#pragma once

#include "cli/command.hpp"
#include "input/words/word_file.hpp"

namespace stepbase {

inline constexpr Option encoding_option{
    "encoding", "NAME", "of the text files, by any name that iconv knows (default: UTF-8)"};

// How to read a list, and what to leave out of it.
Options word_list_options();
WordFileOptions word_file_options(const Arguments& arguments);
// The words of each file that was given with `option`, such as "exclude".
WordList side_lists(const Arguments& arguments, std::string_view option,
                    const std::string& language, std::uint64_t most_bytes = UINT64_MAX);
// Throws if two files are standard input. `list` is the word list's path.
void require_one_standard_input(const Arguments& arguments, std::string_view list);

}  // namespace stepbase
