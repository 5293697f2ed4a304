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
  struct Header {
    char separator;
    std::size_t first;
    std::size_t second;
    std::size_t columns;
    std::size_t steps;
  };

  [[nodiscard]] bool is_numbers() const {
    return kind_ == RowKind::numbers || kind_ == RowKind::number_and_any_m;
  }
  [[nodiscard]] char separator_in(std::string_view text) const;
  std::optional<Header> header_in(std::string_view text);
  bool is_query(std::string_view text);
  void pass_heading(const Notes& note);
  QueryRow row_of_record(char separator);

  LineReader lines_;
  RowKind kind_;
  std::optional<char> declared_;
  std::optional<Header> header_;
  bool is_under_spaced_top_ = false;  // the last row was line 1, and parted by spaces
  std::string ungrouped_;
  Record record_;
};

}  // namespace stepbase
