// One row of a table, as spreadsheets write it. Query rows and word lists both come through here.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/text/line_reader.hpp"

namespace stepbase {

// Stands for any run of spaces and tabs.
inline constexpr char by_spaces = ' ';

// The first of tab ; , and | that half of the rows have outside quotes, else `by_spaces`.
// Tabs that only indent do not count.
char separator_of(std::span<const std::string_view> rows);
inline char separator_of(std::string_view row) { return separator_of(std::span(&row, 1)); }
// What the next line names, if it is Excel's "sep=;". It is then passed over.
std::optional<char> take_declared_separator(LineReader& lines);

// Cells are trimmed and unquoted, and empty ones at the end are dropped. They are valid until the
// next row is cut, and as long as their text is.
class Record {
 public:
  static constexpr std::size_t none = SIZE_MAX;

  // Returns what is left after more cells than a spreadsheet has.
  std::string_view split(std::string_view row, char separator);
  // For the line that `lines` just gave. Takes more of them if a quoted cell goes on there.
  void read(std::string_view line, char separator, LineReader& lines);
  // A whole line as one cell.
  std::string_view whole(std::string_view line);

  [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  std::string_view operator[](std::size_t at) const { return at < size() ? cells_[at] : ""; }
  // The cell with the first of these names that any has, in any case.
  [[nodiscard]] std::size_t find(std::initializer_list<std::string_view> names) const;
  // The first cell whose quote is not closed at its end. Such a cell is taken as it stands.
  [[nodiscard]] std::size_t misquoted() const { return misquoted_; }

 private:
  std::string_view take_cell(std::string_view& row, char separator);

  std::vector<std::string_view> cells_;
  std::string unquoted_;
  std::string lines_;
  std::size_t misquoted_ = none;
  bool is_open_ = false;  // that cell's quote is not closed at all
};

// A spreadsheet runs a cell that begins with = + - or @, so CSV output puts an apostrophe first.
bool needs_formula_guard(std::string_view cell);
std::string_view without_formula_guard(std::string_view cell);

}  // namespace stepbase
