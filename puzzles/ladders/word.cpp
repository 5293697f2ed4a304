#include "puzzles/ladders/word.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "base/error.hpp"

namespace stepbase {
namespace {

utf8proc_int32_t take_point(std::string_view& text) {
  const std::optional<char32_t> point = take_code_point(text);
  if (!point) throw bad_input("a word is not valid UTF-8 at {}", excerpt(text));
  return static_cast<utf8proc_int32_t>(*point);
}

std::string in_lower_case(std::string_view text) {
  constexpr utf8proc_int32_t capital_sigma = 0x3A3;
  constexpr utf8proc_int32_t final_sigma = 0x3C2;
  std::string lower;
  for (std::string_view rest = text; !rest.empty();) {
    const utf8proc_int32_t point = take_point(rest);
    if (utf8proc_category(point) == UTF8PROC_CATEGORY_CC) {
      throw bad_input("word {} holds a control character", excerpt(text));
    }
    const bool ends_word = !lower.empty() && (rest.empty() || rest.front() == ' ');
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(
        point == capital_sigma && ends_word ? final_sigma : utf8proc_tolower(point), bytes.data());
    lower.append(bytes.begin(), bytes.begin() + size);
  }
  return lower;
}

std::string composed(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> nfc(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
  if (!nfc) throw std::bad_alloc();
  return reinterpret_cast<const char*>(nfc.get());
}

// Since Unicode 15.1, a consonant joins the one before it across a virama, by the one rule that
// looks further back than a neighbour to join a letter. So a letter is joined only by its
// neighbour.
bool begins_letter(utf8proc_int32_t last, utf8proc_int32_t point, utf8proc_int32_t& state) {
  return utf8proc_grapheme_break_stateful(last, point, &state) ||
         (utf8proc_category(point) == UTF8PROC_CATEGORY_LO && utf8proc_grapheme_break(last, point));
}

}  // namespace

std::string_view unicode_version() { return utf8proc_unicode_version(); }

std::string normal_word(std::string_view text) {
  if (text.empty()) throw bad_input("a word is blank");
  if (text.size() <= max_word_bytes) {
    std::string word = in_lower_case(text);
    if (!is_ascii(word)) word = composed(word);
    if (word.size() <= max_word_letters) return word;
    if (word.size() <= max_word_bytes && length_of(word) <= max_word_letters) return word;
  }
  throw bad_input("word {} is past the limit of {} letters", excerpt(text), max_word_letters);
}

std::vector<std::string_view> letters_of(std::string_view word) {
  std::vector<std::string_view> letters;
  letters.reserve(word.size());
  utf8proc_int32_t last = 0;
  utf8proc_int32_t state = 0;
  while (!word.empty()) {
    const char* start = word.data();
    const utf8proc_int32_t point = take_point(word);
    if (letters.empty() || begins_letter(last, point, state)) {
      letters.emplace_back(start, word.data());
    } else {
      letters.back() = {letters.back().data(), word.data()};
    }
    last = point;
  }
  return letters;
}

int length_of(std::string_view word) {
  return static_cast<int>(is_ascii(word) ? word.size() : letters_of(word).size());
}

bool is_lowercase_word(std::string_view text) {
  while (!text.empty()) {
    switch (utf8proc_category(take_point(text))) {
      case UTF8PROC_CATEGORY_LL:
      case UTF8PROC_CATEGORY_LM:
      case UTF8PROC_CATEGORY_LO:
      case UTF8PROC_CATEGORY_MN:
      case UTF8PROC_CATEGORY_MC:
        break;
      default:
        return false;
    }
  }
  return true;
}

}  // namespace stepbase
