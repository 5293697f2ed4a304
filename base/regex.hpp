// Regular expressions in RE2's syntax, on std::string_view. RE2's own type for a piece of text
// differs between its releases, and is not always the standard one, so only this class meets it.
#pragma once

#include <re2/re2.h>

#include <functional>
#include <string>
#include <string_view>

namespace stepbase {

// Immutable once built; safe to share between threads. Where a function takes `groups`, it parses
// the expression's groups into them, in order: each points to a std::string or a number.
class Regex {
 public:
  // Throws if the pattern is malformed.
  explicit Regex(std::string_view pattern);

  // Whether the whole text matches.
  template <typename... Groups>
  bool matches(std::string_view text, Groups*... groups) const {
    return RE2::FullMatch(piece_of(text), compiled_, groups...);
  }

  // Takes a match off the start of the text. False, taking nothing, if it does not start with one.
  template <typename... Groups>
  bool take_from(std::string_view& text, Groups*... groups) const {
    re2::StringPiece rest = piece_of(text);
    const bool has_match = RE2::Consume(&rest, compiled_, groups...);
    text.remove_prefix(text.size() - rest.size());
    return has_match;
  }

  [[nodiscard]] bool is_in(std::string_view text) const;

  // Gives `take` every match, or its first group if there is one. False if nothing matched.
  bool for_each_match(std::string_view text,
                      const std::function<void(std::string_view)>& take) const;

  // With every match replaced. In the replacement, \1 stands for the first group.
  [[nodiscard]] std::string replaced_in(std::string text, const char* replacement) const;

 private:
  static re2::StringPiece piece_of(std::string_view text) { return {text.data(), text.size()}; }

  RE2 compiled_;
};

}  // namespace stepbase
