#pragma once

#include <map>

#include "input/word_file.hpp"

namespace stepbase {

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
  void doubt(Doubt kind, const std::string& cause) { doubts_.try_emplace(kind, cause); }
  [[nodiscard]] std::uint64_t entries() const { return entries_ + dropped_; }
  WordList finish(std::string_view form);

  const WordFileOptions options;
  LineReader lines;

 private:
  struct Tally {
    std::uint64_t count = 0;
    std::string first;
  };

  void require_memory() const;
  void keep(std::string_view entry);

  WordList list_;
  std::uint64_t entries_ = 0;
  std::uint64_t dropped_ = 0;       // unread
  std::uint64_t unseen_marks_ = 0;  // among those, if they are like the rest
  std::uint64_t not_lowercase_ = 0;
  std::uint64_t word_bytes_ = 0;
  std::uint64_t text_bytes_ = 0;  // of `whole_text`
  std::vector<std::string> firsts_;
  std::map<std::string_view, std::uint64_t> skipped_;
  std::map<Doubt, std::string> doubts_;
  Tally marked_, turkish_;
};

void require_list_entries(std::uint64_t count);
bool is_comment(std::string_view line);

}  // namespace stepbase
