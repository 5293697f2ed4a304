#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.hpp"

namespace stepbase {

enum class Format { text, json, csv };
inline constexpr Names<Format, 3> format_names{
    "format", {{{Format::text, "text"}, {Format::json, "json"}, {Format::csv, "csv"}}}};

// A JSON string, quickly where the text needs no escape.
void append_json_string(std::string& json, std::string_view text);

using JsonSink = std::function<void(std::string_view piece)>;

// Prints rows as lines of JSON, as CSV under a header, or as text parted by '|'.
// Rows are streamed by the million, so each is put together as text, with no tree of JSON.
// A row is one call for each column, in order, and then `end_row`.
class RowPrinter {
 public:
  RowPrinter(Format format, const std::vector<std::string>& columns);

  void text(std::string_view text);
  void plain_text(std::string_view text);           // known to need no escape in any format
  void number(std::optional<std::int64_t> number);  // in JSON, a string if it is past 2^53
  void bare(std::string_view token);                // true, or 6.99
  void nested(std::string_view json);               // in CSV, a cell that holds the JSON
  // The same for JSON that holds a string, and is too long to keep: `write` gives it in pieces.
  void nested(const std::function<void(const JsonSink&)>& write);
  void null();
  void absent();  // in JSON, the key is left out
  void skip_to(std::size_t column) {
    while (column_ < column) absent();
  }
  void end_row();  // the columns that are left are absent
  // Prints the CSV header if no row has.
  void finish();

 private:
  void begin_cell();

  Format format_;
  std::vector<std::string> keys_;  // as JSON, with the colon
  std::string header_;             // until it is printed
  std::string line_;               // what is not yet printed of this row
  bool has_cell_ = false;          // in this row
  std::size_t column_ = 0;
};

}  // namespace stepbase
