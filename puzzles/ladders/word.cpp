#include "puzzles/ladders/word.hpp"

#include <unicase.h>
#include <unictype.h>
#include <unigbrk.h>
#include <unistring/version.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <memory>

#include "base/error.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"

namespace stepbase {
namespace {

char32_t take_point(std::string_view& text) {
  const std::optional<char32_t> point = take_code_point(text);
  if (!point) throw bad_input("a word is not valid UTF-8 at {}", excerpt(text));
  return *point;
}

bool has_control(std::string_view text) {
  if (is_ascii(text)) return std::ranges::any_of(text, is_control);
  while (!text.empty()) {
    if (is_control(take_point(text))) return true;
  }
  return false;
}

// Outside Turkish, Unicode's small İ is an i with a second dot, which nobody types.
std::string with_plain_i(std::string text) {
  for (const std::string_view dotted : {"\u0130", "I\u0307"}) {
    for (auto at = text.find(dotted); at != std::string::npos; at = text.find(dotted, at)) {
      text.replace(at, dotted.size(), "i");
    }
  }
  return text;
}

std::string in_lower_case(std::string text, const std::string& language) {
  if (language.empty() && is_ascii(text)) {
    std::ranges::transform(text, text.begin(), ascii_lower);
    return text;
  }
  if (!is_one_of(language, {"tr", "az", "lt"})) text = with_plain_i(std::move(text));
  std::size_t size = 0;
  const std::unique_ptr<std::uint8_t, void (*)(void*)> lower(
      u8_tolower(units_of(text), text.size(), language.c_str(), UNINORM_NFC, nullptr, &size),
      std::free);
  if (!lower) throw std::bad_alloc();
  return {lower.get(), lower.get() + size};
}

// Since Unicode 15.1, a consonant joins the one before it across a virama, by the one rule that
// looks further back than a neighbour to join a letter. So a letter is joined only by its
// neighbour.
bool begins_conjunct(char32_t last, char32_t point) {
  return uc_is_general_category_withtable(point, UC_CATEGORY_MASK_Lo) &&
         uc_is_grapheme_break(last, point);
}

// As in - cat, 1.cat, cat.n.01 or cat·N, but not Catalan's col·la.
bool has_bullet_or_tag(std::string_view entry) {
  // Compiling the classes of letters takes milliseconds, which a plain list need not spend.
  const auto holds = [&](std::string_view sign) { return entry.find(sign) != std::string::npos; };
  if (!holds("·") && !(holds(".") && std::ranges::any_of(entry, is_digit))) {
    return entry.starts_with("- ");
  }
  static const Regex signs(R"(^- |^\d+\.\pL|\pL\.\d|\p{Ll}·\p{Lu})");
  return signs.is_in(entry);
}

}  // namespace

std::string unicode_version() { return formatted("libunistring {:x}", _libunistring_version); }

std::string language_code(std::string_view text) {
  const std::string_view code = text.substr(0, text.find_first_of("_-"));
  if (code.size() != 2 || !std::ranges::all_of(code, is_ascii_letter)) {
    throw bad_input("a language is its code of two letters, such as tr, az or lt, not {}",
                    excerpt(text));
  }
  return normal_word(code);
}

std::string normal_word(std::string_view text, const std::string& language) {
  if (text.empty()) throw bad_input("a word is blank");
  if (text.size() <= max_word_bytes) {
    if (has_control(text)) throw bad_input("word {} holds a control character", excerpt(text));
    std::string word = in_lower_case(std::string(text), language);
    if (word.size() <= max_word_letters) return word;
    if (word.size() <= max_word_bytes && length_of(word) <= max_word_letters) return word;
  }
  throw bad_input("word {} is past the limit of {} letters", excerpt(text), max_word_letters);
}

std::vector<std::string_view> letters_of(std::string_view word) {
  std::string breaks(word.size(), 0);  // by byte
  u8_grapheme_breaks(units_of(word), word.size(), breaks.data());
  std::vector<std::string_view> letters;
  letters.reserve(word.size());
  char32_t last = 0;
  for (std::string_view rest = word; !rest.empty();) {
    const char* start = rest.data();
    const char32_t point = take_point(rest);
    if (breaks[start - word.data()] != 0 || begins_conjunct(last, point)) {
      letters.emplace_back(start, rest.data());
    } else {
      letters.back() = {letters.back().data(), rest.data()};
    }
    last = point;
  }
  return letters;
}

int length_of(std::string_view word) {
  return static_cast<int>(is_ascii(word) ? word.size() : letters_of(word).size());
}

std::vector<std::string_view> punctuation_in(std::string_view entry) {
  const auto is_punctuation = [](char32_t point) {
    if (point < 0x80) {
      return std::ispunct(static_cast<int>(point)) != 0 && point != '\'' && point != '-' &&
             point != '.';
    }
    constexpr auto signs = UC_CATEGORY_MASK_Sm | UC_CATEGORY_MASK_So | UC_CATEGORY_MASK_Ps |
                           UC_CATEGORY_MASK_Pe | UC_CATEGORY_MASK_Pi | UC_CATEGORY_MASK_Pf;
    if (point == U'‘' || point == U'’') return false;  // letters and apostrophes, in many languages
    return std::u32string_view(U"†‡•§¶").find(point) != std::u32string_view::npos ||
           uc_is_general_category_withtable(point, signs);
  };
  std::vector<std::string_view> punctuation;
  if (std::ranges::all_of(entry, is_ascii_letter)) return punctuation;
  for (const auto& [open, close] :
       {std::pair<std::string_view, std::string_view>{"'", "'"}, {"‘", "’"}}) {
    if (entry.starts_with(open) && entry.ends_with(close)) {
      punctuation = {entry.substr(0, open.size()), entry.substr(entry.size() - close.size())};
    }
  }
  if (has_bullet_or_tag(entry)) {
    for (const std::string_view sign : {"- ", ".", "·"}) {
      if (const auto at = entry.find(sign); at != std::string_view::npos) {
        punctuation.push_back(trimmed(entry.substr(at, sign.size())));
      }
    }
  }
  bool has_others = is_ascii(entry);
  for (std::string_view rest = entry; !rest.empty();) {
    const char* start = rest.data();
    const char32_t point = take_point(rest);
    if (is_punctuation(point)) punctuation.emplace_back(start, rest.data());
    has_others |= uc_is_general_category_withtable(point, UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_N);
  }
  return has_others ? punctuation : std::vector<std::string_view>();  // a word may be all emoji
}

bool is_lowercase_word(std::string_view text) {
  constexpr auto allowed = UC_CATEGORY_MASK_Ll | UC_CATEGORY_MASK_Lm | UC_CATEGORY_MASK_Lo |
                           UC_CATEGORY_MASK_Mn | UC_CATEGORY_MASK_Mc;
  if (is_ascii(text)) {
    return std::ranges::all_of(text, [](char byte) { return byte >= 'a' && byte <= 'z'; });
  }
  while (!text.empty()) {
    if (!uc_is_general_category_withtable(take_point(text), allowed)) return false;
  }
  return true;
}

}  // namespace stepbase
