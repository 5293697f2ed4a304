#pragma once

#include <optional>
#include <set>
#include <string>

#include "input/words/word_file.hpp"

namespace stepbase {

// The signs as the inside of a [class] in a pattern.
std::string class_of(const std::set<std::string>& signs);

// Keeps track of a list's entries that have punctuation, such as cog% or 'cat', to suggest a
// pattern that takes the words without them.
class PunctuatedEntries {
 public:
  // `line` is the one that holds the entry, or empty. True if the entry has punctuation.
  bool add(std::string_view entry, std::string_view line);

  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] const std::string& first() const { return first_; }
  // None if other words stand before the entry on its line. Comments begin with `comment_signs`.
  [[nodiscard]] std::optional<UnclearList::Remedy> remedy(
      const std::set<std::string>& comment_signs, bool are_several_to_a_line) const;

 private:
  std::uint64_t count_ = 0;
  std::string first_;
  std::string first_line_;
  std::set<std::string> punctuation_;
  std::set<std::string> leading_;
  bool has_spaces_ = false;  // inside an entry with no punctuation
};

}  // namespace stepbase
