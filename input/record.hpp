// One row of a table, cut into its fields as spreadsheets write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stepbase {

// Stands for any run of spaces and tabs.
inline constexpr char by_spaces = ' ';

// The first of tab, semicolon and comma that stands outside quotes, else `by_spaces`.
char separator_of(std::string_view row);

// Keeps its storage from row to row.
class Record {
 public:
  enum class Quotes { closed, open, stray };
  static constexpr std::size_t max_fields = 20'000;  // more than a spreadsheet has

  // Record are trimmed and unquoted, and empty ones at the end are dropped. Quotes are `open` if
  // the row goes on in the next line, and `stray` if text follows a closing quote.
  Quotes split(std::string_view row, char separator);

  [[nodiscard]] std::size_t size() const { return fields_.size(); }
  // Empty past the end. Valid until the next split, and as long as the row is.
  std::string_view operator[](std::size_t at) const { return at < size() ? fields_[at] : ""; }
  [[nodiscard]] auto begin() const { return fields_.begin(); }
  [[nodiscard]] auto end() const { return fields_.end(); }

 private:
  Quotes take_quoted(std::string_view& row);

  std::vector<std::string_view> fields_;
  std::string unquoted_;
};

// A spreadsheet runs a cell that begins with = + - or @, so CSV output puts an apostrophe first.
bool needs_formula_guard(std::string_view cell);
std::string_view without_formula_guard(std::string_view cell);

}  // namespace stepbase
