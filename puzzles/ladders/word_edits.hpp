// Spellings that are one edit apart. A text whose letters would run together, as the halves of two
// flags do, is no edit.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stepbase {

// Each word that is this one less a letter, once: "aab" gives "ab" and "aa".
std::vector<std::string> with_a_letter_removed(std::string_view word);

// The different letters of some words.
std::vector<std::string> alphabet_of(const std::vector<std::string>& words);

// Every word that one change, addition or removal makes, with those letters. Some come twice.
std::vector<std::string> edits_of(std::string_view word, const std::vector<std::string>& alphabet);

}  // namespace stepbase
