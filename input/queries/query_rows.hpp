// The rows of an --input file: a query each, with or without a header.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "input/queries/query_header.hpp"
#include "input/text/line_reader.hpp"
#include "input/text/record.hpp"

namespace stepbase {

// Valid until the next row is read.
struct QueryRow {
  std::uint64_t line = 0;
  std::string_view first{};     // source, or n
  std::string_view second{};    // target, or m; empty where the query may leave it out
  std::string_view steps{};     // under a header of that name
  std::string_view solution{};  // where those are asked for
  std::string_view name{};      // likewise, under a header such as "student"
  std::string error{};          // if not empty, why the row is no query
};

// Serves a pipe row by row. A line that is no query may need the next one, to show that it is a
// title, an empty row, or the start of a quoted cell. If that stalls, the line is a bad row, so a
// program that waits for each reply gets one.
class QueryRows {
 public:
  // With solutions, a row with no header has one as its third cell.
  enum class Solutions { without, with };

  QueryRows(const std::string& path, RowType type, const TextOptions& options,
            Solutions solutions = Solutions::without);

  std::optional<QueryRow> next();
  [[nodiscard]] bool has_names() const { return header_ && header_->author != Record::none; }
  [[nodiscard]] const LineReader& file() const { return lines_; }

 private:
  // What the rows so far have been, if there is no header.
  enum class Seen { no_query, spaced_queries, table };

  [[nodiscard]] char separator_in(std::string_view text) const;
  void pass_heading(const Notes& note);
  void follow(const QueryHeader& header);
  char read_record(std::string_view text);
  // These look at `record_`, which was cut from the text.
  bool is_query(std::string_view text, char separator);
  QueryRow row_of_record(std::string_view text, char separator);
  [[nodiscard]] QueryRow row_of_cells() const;
  void settle_commas(QueryRow& row);

  LineReader lines_;
  RowType type_;
  bool has_solutions_;
  char separator_ = by_spaces;  // the header's, or one that the file declares
  std::optional<QueryHeader> header_;
  Seen seen_ = Seen::no_query;
  std::string ungrouped_;
  Record record_;
};

}  // namespace stepbase
