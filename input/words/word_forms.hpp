// A reader for each form of word list. Each adds the entries of the lines that are left, and
// returns its form.
#pragma once

#include "input/words/word_reading.hpp"

namespace stepbase {

struct HeadLine {
  std::size_t index;     // among the lines that are left
  std::uint64_t number;  // in the file, from 1
  std::string text;
  bool ends_paragraph = false;
};

struct Head {
  std::string extension;          // as in ".csv"
  std::optional<char> separator;  // if the file declares one
  std::vector<HeadLine> lines{};  // the first few hundred that are not blank or comments
};

// What the .aff file beside a Hunspell dictionary says.
struct Affixes {
  std::string encoding;
  std::string language;  // only one with capitals of its own
  std::string flag_type;
  std::vector<std::string> barred;   // the flags of entries that are no words
  std::vector<std::string> needy;    // of stems that are words only with an affix
  std::vector<std::string> idle;     // of affixes that change nothing, as most French words have
  std::vector<std::string> aliases;  // the first is their count, so they are numbered from 1
  bool are_converted = false;        // the flags, to UTF-8, as the dictionary's lines are
};
// `encoding` overrules the file's own, unless it is empty.
Affixes affixes_beside(const std::string& path, const std::string& encoding);

WordForm read_hunspell(WordReading& file, const Affixes& affixes);
WordForm read_json(WordReading& file, const Head& head, bool is_named_lines);
WordForm read_json_text(WordReading& file, std::string_view text);
WordForm read_source(WordReading& file);
// Lines or a table, by the column that the user names, a header, or else a guess from the head.
WordForm read_laid_out(WordReading& file, const Head& head);

WordForm read_plain(WordReading& file);
WordForm read_column(WordReading& file, char separator, std::size_t column);
WordForm read_grid(WordReading& file, char separator);
WordForm read_matches(WordReading& file, const std::string& pattern);

// A pattern that takes every cell of a row.
std::string cells_pattern(char separator);

bool is_json(std::string_view text);
// The value of a JSON string, given with its quotes; none if it is malformed.
std::optional<std::string> json_string_value(std::string_view quoted);

}  // namespace stepbase
