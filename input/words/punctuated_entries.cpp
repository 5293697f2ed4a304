#include "input/words/punctuated_entries.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {

std::string class_of(const std::set<std::string>& signs) {
  std::string inside;
  for (const std::string& sign : signs) {
    if (sign == "'" || sign == "\t") {  // which would be hard to read in a shell line
      inside += sign == "'" ? R"(\x27)" : R"(\t)";
    } else {
      inside += (sign.size() == 1 && sign.find_first_of(R"(\[]^-)") == 0 ? "\\" : "") + sign;
    }
  }
  return inside;
}

bool PunctuatedEntries::add(std::string_view entry, std::string_view line) {
  const std::vector<std::string_view> punctuation = punctuation_in(entry);
  if (punctuation.empty()) {
    has_spaces_ |= entry.find(' ') != std::string_view::npos;
    return false;
  }
  if (count_++ == 0) std::tie(first_, first_line_) = std::pair(entry, line);
  for (const std::string_view sign : punctuation) punctuation_.emplace(sign);
  const std::string_view before(entry.data(), punctuation[0].data());
  if (before.empty() || is_digits(before)) leading_.emplace(punctuation[0]);
  if (is_digits(before)) leading_.emplace(R"(\d)");
  if (before.empty() && entry.substr(punctuation[0].size()).starts_with(' ')) leading_.emplace(" ");
  return true;
}

std::optional<UnclearList::Remedy> PunctuatedEntries::remedy(
    const std::set<std::string>& comment_signs, bool are_several_to_a_line) const {
  const std::size_t at = first_line_.find(first_);
  if (at == std::string::npos) return std::nullopt;
  std::set<std::string> ends = punctuation_;
  ends.insert(comment_signs.begin(), comment_signs.end());
  if (!has_spaces_) ends.emplace(R"(\s)");
  const std::string next = first_line_.substr(at + first_.size(), 1);
  if (next.find_first_of(",;|\t") == 0) ends.insert(next);

  std::string pattern;
  if (are_several_to_a_line) {
    pattern = formatted("[^,;{}]+", class_of(ends));
  } else {
    std::set<std::string> leading = leading_;
    for (const char sign : first_line_.substr(0, at)) {  // such as a rank
      if (is_ascii_letter(sign) || !is_ascii({&sign, 1})) return std::nullopt;
      leading.insert(is_digit(sign) ? R"(\d)" : std::string(1, sign));
    }
    for (const std::string& sign : comment_signs) leading.erase(sign);
    pattern = leading.empty() ? formatted("^[^{}]+", class_of(ends))
                              : formatted("^[{}]*([^{}]+)", class_of(leading), class_of(ends));
  }
  std::string_view line = std::string_view(first_line_).substr(are_several_to_a_line ? at : 0);
  std::string taken;
  Regex(pattern).for_each_match(line, [&](std::string_view word) {
    if (taken.empty()) taken = trimmed(word);
  });
  if (taken.empty()) return std::nullopt;
  return UnclearList::Remedy{"pattern", pattern, "takes " + excerpt(taken)};
}

}  // namespace stepbase
