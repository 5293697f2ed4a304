// The rows of an --input file: two fields each, with or without a header.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "input/line_reader.hpp"
#include "input/record.hpp"

namespace stepbase {

enum class RowKind { boards, words, words_of_any_lengths, numbers, number_and_any_m };

// Valid until the next row is read.
struct QueryRow {
  std::uint64_t line = 0;
  std::string_view first{};   // source, or n
  std::string_view second{};  // target, or m
  std::string_view steps{};   // under a header of that name
  std::string error{};        // if not empty, why the row has no two fields
};

// Serves a pipe row by row. It reads ahead only from a line at the top that is no query, which may
// be a title, and from a quote that is open.
class QueryRows {
 public:
  QueryRows(const std::string& path, RowKind kind, const TextOptions& options);

  std::optional<QueryRow> next();
  [[nodiscard]] const LineReader& file() const { return lines_; }

 private:
  struct Layout {
    char separator = by_spaces;
    std::size_t first = 0;
    std::size_t second = 1;
    std::size_t steps = Record::none;
    std::size_t columns = 0;  // of the header, if there is one
  };

  [[nodiscard]] bool has_header() const { return layout_.columns > 0; }
  [[nodiscard]] bool is_numbers() const {
    return kind_ == RowKind::numbers || kind_ == RowKind::number_and_any_m;
  }
  [[nodiscard]] char separator_in(std::string_view text) const;
  void pass_heading(const Notes& note);
  // These three look at `record_`.
  bool take_header(char separator);
  bool is_query(std::string_view text, char separator);
  QueryRow row_of_record(char separator);

  LineReader lines_;
  RowKind kind_;
  Layout layout_;
  bool is_past_titles_ = false;  // as a query that is not parted by spaces shows
  std::string ungrouped_;
  Record record_;
};

}  // namespace stepbase
