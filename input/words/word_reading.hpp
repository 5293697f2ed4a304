#pragma once

#include <map>
#include <set>

#include "input/words/punctuated_entries.hpp"
#include "input/words/word_file.hpp"

namespace stepbase {

using Remedy = UnclearList::Remedy;

// How a reader took a list.
struct WordForm {
  std::string name;  // for the note, such as "one entry to a line"
  // The setting that reads the same entries and doubts none of them, if there is one.
  std::optional<Remedy> as_written{};
  bool is_exact = false;  // the user or the format says what an entry is, punctuation and all
  bool has_several_to_a_line = false;
};

// Hands a file's text to the reader of its form, turns the entries that come back into words, and
// tells the user how that went.
class WordReading {
 public:
  WordReading(const std::string& path, WordFileOptions chosen);

  // Gives `take` each line that is left and is not blank or a comment. If each begins with its one
  // entry, those of an unwanted length are dropped unread. If a row may begin with an empty cell,
  // ";a" is no comment.
  void for_each_line(bool begins_with_entry, const std::function<void(std::string_view)>& take,
                     bool may_begin_empty = false);
  std::string whole_text(bool keeps_comments);

  void add(std::string_view entry);
  void skip(std::string_view what) { ++skipped_[what]; }  // a literal, such as "comment line"
  void notice_comment(std::string_view line);
  [[nodiscard]] std::uint64_t entries() const { return entries_ + dropped_; }
  WordList finish(const WordForm& form);

  // A pattern that takes each line whole, but for the comments.
  [[nodiscard]] std::string whole_lines() const;
  // `line` is 0 for the file as a whole.
  [[noreturn]] void refuse(std::uint64_t line, std::string_view cause,
                           std::vector<Remedy> remedies) const;

  const WordFileOptions options;
  LineReader lines;

 private:
  void require_memory() const;
  void keep(std::string_view entry);
  void require_little_punctuation(const WordForm& form) const;
  void require_clear_capitals() const;

  WordList list_;
  std::string_view line_;  // that `for_each_line` has just given
  std::uint64_t line_number_ = 0;
  std::uint64_t entries_ = 0;
  std::uint64_t dropped_ = 0;            // unread
  std::uint64_t unseen_punctuated_ = 0;  // among those, if they are like the rest
  std::uint64_t not_lowercase_ = 0;
  std::uint64_t word_bytes_ = 0;
  std::uint64_t text_bytes_ = 0;  // of `whole_text`
  std::uint64_t turkish_entries_ = 0;
  std::string with_capital_i_;  // the first such entry
  std::uint64_t first_punctuated_line_ = 0;
  std::vector<std::string> firsts_;
  std::map<std::string_view, std::uint64_t> skipped_;
  std::set<std::string> comment_signs_;
  PunctuatedEntries punctuated_;
};

void require_list_entries(std::uint64_t count);
bool is_comment(std::string_view line);

}  // namespace stepbase
