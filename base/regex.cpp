#include "base/regex.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"

namespace stepbase {

Regex::Regex(std::string_view pattern) : compiled_(piece_of(pattern), RE2::Quiet) {
  if (!compiled_.ok()) throw bad_input("the pattern is wrong: {}", printable(compiled_.error()));
}

bool Regex::is_in(std::string_view text) const {
  return RE2::PartialMatch(piece_of(text), compiled_);
}

bool Regex::for_each_match(std::string_view text,
                           const std::function<void(std::string_view)>& take) const {
  const int group = std::min(1, compiled_.NumberOfCapturingGroups());
  std::array<re2::StringPiece, 2> found;
  std::size_t at = 0;
  while (at < text.size() && compiled_.Match(piece_of(text), at, text.size(), RE2::UNANCHORED,
                                             found.data(), group + 1)) {
    take({found[group].data(), found[group].size()});
    at = found[0].data() - text.data() + std::max<std::size_t>(found[0].size(), 1);
  }
  return at > 0;
}

std::string Regex::replaced_in(std::string text, const char* replacement) const {
  RE2::GlobalReplace(&text, compiled_, replacement);
  return text;
}

}  // namespace stepbase
