// The rows of an --input file: two fields each, with or without a header.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "input/line_reader.hpp"
#include "input/record.hpp"

namespace stepbase {

enum class RowKind { boards, words, numbers };

// Valid until the next row is read.
struct QueryRow {
  std::uint64_t line = 0;
  std::string_view first{};   // source, or n
  std::string_view second{};  // target, or m
  std::string error{};        // if not empty, why the row has no two fields
};

// Never waits for a line that it does not need, so that it can serve a pipe row by row.
class QueryRows {
 public:
  QueryRows(const std::string& path, RowKind kind, const TextOptions& options);

  std::optional<QueryRow> next();
  [[nodiscard]] const LineReader& file() const { return reader_; }

 private:
  struct Header {
    char separator;
    std::size_t first;
    std::size_t second;
    std::size_t columns;
  };
  struct Line {
    std::uint64_t number;
    std::string text;
  };

  bool look_ahead(std::size_t lines);
  std::optional<Header> header_in(std::string_view text);
  bool is_query(std::string_view text, const Header& header);
  void find_header();
  Record::Quotes split_over_lines(std::string_view text, char separator);
  void take_fields(QueryRow& row, char separator);

  LineReader reader_;
  RowKind kind_;
  Notes note_;
  std::optional<Header> header_;
  bool has_begun_ = false;
  std::deque<Line> ahead_;
  std::string held_;
  std::string ungrouped_;
  Record fields_;
};

}  // namespace stepbase
