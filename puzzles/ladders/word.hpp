// What a word is: lower case, NFC, and a letter is one grapheme cluster by the rules of Unicode
// 15.0, whichever version the library has: नमस्ते is न म स् ते.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/utf8.hpp"

namespace stepbase {

inline constexpr int max_word_letters = 256;
inline constexpr int any_length = 0;  // in place of a number of letters
inline constexpr std::size_t max_word_bytes = 4096;

// Names the characters that this build knows. One that is newer counts as a letter of its own.
std::string unicode_version();

// The two letters of ISO 639-1 in "tr", "TR" or "tr_TR". Throws if the text is no such code.
std::string language_code(std::string_view text);

// The spelling under which words are compared. Throws if the text is empty, is not UTF-8, holds a
// control character or is past the limits above. Capitals follow the rules of the language with
// that code: "KIZ" is "kız" in Turkish, and with no language both "I" and "İ" are "i".
std::string normal_word(std::string_view text, const std::string& language = {});

// The functions below take valid UTF-8.
std::vector<std::string_view> letters_of(std::string_view word);
int length_of(std::string_view word);  // in letters
// True if it has only letters and their accents, and no capital: "café", but not "Ann" or "it's".
bool is_lowercase_word(std::string_view text);
// The quotes, brackets and other signs in it that are no part of a word, such as % or ×.
std::vector<std::string_view> punctuation_in(std::string_view entry);

}  // namespace stepbase
