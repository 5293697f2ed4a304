#include "input/queries/query_rows.hpp"

#include <array>

#include "base/numbers.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/queries/board_rows.hpp"
#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

constexpr std::size_t max_title_lines = 20;

// Any two words make a query, so this only keeps out what looks like a title or a header.
bool are_surely_words(const QueryRow& row, char separator, RowType type) {
  if (is_digits(row.first) != is_digits(row.second)) return false;
  static const Regex label(R"((?i).*(_|\pL\d).*|word|from|goal|stop|final)");  // such as Wort1
  if (label.matches(row.first) && label.matches(row.second)) return false;
  if (const int gap = std::abs(length_of(row.first) - length_of(row.second)); gap > 0) {
    return type == RowType::words_of_any_lengths && gap <= 2 &&
           (separator != by_spaces || is_lowercase_word(row.first));
  }
  return separator != by_spaces || !is_ascii_capital(row.first[0]) ||
         !is_lowercase_word(row.first.substr(1));
}

}  // namespace

QueryRows::QueryRows(const std::string& path, RowType type, const TextOptions& options,
                     Solutions solutions)
    : lines_(path, options), type_(type), has_solutions_(solutions == Solutions::with) {
  pass_heading(options.note);
}

char QueryRows::separator_in(std::string_view text) const {
  const bool fits = separator_ != by_spaces && (text.find(separator_) != std::string_view::npos ||
                                                std::ranges::count(text, '"') % 2 == 1);
  return fits ? separator_ : separator_of(text);
}

void QueryRows::follow(const QueryHeader& header) {
  header_ = header;
  separator_ = header.separator;
}

// Tells a query from a title by its own line, since a pipe may be waiting for the answer.
bool QueryRows::is_query(std::string_view text, char separator) try {
  const QueryRow row = row_of_record(text, separator);
  if (!row.error.empty()) return false;
  if (type_ != RowType::boards && !has_numbers(type_)) {
    return are_surely_words(row, separator, type_);
  }
  for (const std::string_view field : {row.first, row.second}) {
    if (field.empty()) continue;
    if (has_numbers(type_)) parse_number(field, "n");
    if (!has_numbers(type_)) read_board(field);
  }
  return true;
} catch (const Error&) {
  return false;
}

void QueryRows::pass_heading(const Notes& note) {
  while (lines_.peek(0) && trimmed(*lines_.peek(0)).empty() && !lines_.stalls(1)) lines_.next();
  separator_ = take_declared_separator(lines_).value_or(by_spaces);
  std::size_t heading = 0;
  bool is_under_queries = false;
  for (std::size_t at = 0; at <= max_title_lines && !lines_.stalls(at) && lines_.peek(at); ++at) {
    const std::string_view text = *lines_.peek(at);
    const char separator = separator_in(text);
    record_.split(text, separator);
    if (record_.size() == 0) continue;
    // A title may name the columns too, as "From cat to dog" does, but has another form than the
    // header under it. A second line of one form is a row, though its last cells be empty.
    const std::size_t cells = std::ranges::count(text, separator) + 1;
    const bool is_alike = header_ && separator == header_->separator &&
                          (record_.size() == header_->columns || cells == header_->columns);
    const std::optional<QueryHeader> named = QueryHeader::in(record_, separator, type_);
    if (named && !is_alike && (separator != by_spaces || !is_under_queries)) {
      follow(*named);
      heading = at + 1;
    } else if (header_ && separator_ != by_spaces) {
      break;
    } else if (is_query(text, separator)) {
      // "word list" may be the title of a table, and in a file we can look.
      if (separator != by_spaces || header_ || !lines_.is_file()) break;
      is_under_queries = true;
    }
  }
  lines_.drop(heading);
  if (has_solutions_ && header_ && header_->solution == Record::none) {
    throw lines_.error("the header has no column named solution");
  }
  if (has_numbers(type_) && header_ && header_->second == Record::none && header_->columns > 1) {
    note(lines_.name() + ": there is no column m, so only n is read");
  }
  if (heading > 1) {
    note(formatted("{}: the header is line {}; what stands above it is skipped", lines_.name(),
                   lines_.line()));
  }
}

QueryRow QueryRows::row_of_cells() const {
  const QueryHeader columns = header_.value_or(QueryHeader{by_spaces, 2, 0, 1, Record::none, 2});
  QueryRow row{.first = without_formula_guard(record_[columns.first]),
               .second = without_formula_guard(record_[columns.second]),
               .steps = record_[columns.steps],
               .solution = without_formula_guard(record_[columns.solution]),
               .name = without_formula_guard(record_[columns.author])};
  // With no target, a board's second cell is its solution.
  if (has_solutions_ && !header_ && type_ == RowType::boards && record_.size() == 2 &&
      row.second.find('/') == std::string_view::npos) {
    std::swap(row.second, row.solution);
    return row;
  }
  const bool needs_second = type_ != RowType::number_and_any_m && columns.second != Record::none;
  const auto names = has_numbers(type_) ? std::array{"n", "m"} : std::array{"source", "target"};
  if (header_ && record_.size() > columns.columns) {
    row.error = formatted("the row has {} fields and the header {}; quote a cell with a separator",
                          record_.size(), columns.columns);
  } else if (!header_ && has_solutions_ && record_.size() != 2 && record_.size() != 3) {
    row.error = formatted(
        "the row has {}, not a source, a target and a solution; separate those by commas, "
        "and quote a cell with a comma",
        counted(record_.size(), "field"));
  } else if (!header_ && !has_solutions_ && record_.size() != 2 &&
             (needs_second || record_.size() > 2)) {
    row.error = formatted("the row has {}, not 2; to keep other columns, add a header with {},{}",
                          counted(record_.size(), "field"), names[0], names[1]);
  } else if (row.first.empty() || (needs_second && row.second.empty())) {
    row.error = formatted("{}{} is missing", has_numbers(type_) ? "" : "the ",
                          names[row.first.empty() ? 0 : 1]);
  }
  return row;
}

// Where commas separate the fields, none is a decimal comma.
void QueryRows::settle_commas(QueryRow& row) {
  static const Regex thousands(R"(\d{1,3}(,\d{3})+)");
  if (row.second.size() == 3 && row.second.starts_with('0')) {
    row.error = formatted("m is {}, which looks like part of n; write n with no commas",
                          excerpt(row.second));
  } else if (thousands.matches(row.first)) {
    ungrouped_ = row.first;
    std::erase(ungrouped_, ',');
    row.first = ungrouped_;
  }
}

QueryRow QueryRows::row_of_record(std::string_view text, char separator) {
  if (record_.misquoted() != Record::none) {
    return {.error = "a quote is not closed at the end of its cell"};
  }
  const bool has_boards = type_ == RowType::boards;
  if (has_boards && header_ && header_->columns == 1) {
    return {.first = whole_board_in(text, record_)};
  }
  QueryRow row =
      has_boards && !header_ && !has_solutions_ ? row_of_boards(text, record_) : row_of_cells();
  if (!row.error.empty()) return row;
  if (has_boards) row.error = doubt_of_boards(row, record_, header_ && !has_solutions_);
  if (has_numbers(type_) && separator == ',') settle_commas(row);
  return row;
}

// Returns the separator.
char QueryRows::read_record(std::string_view text) {
  char separator = separator_in(text);
  record_.read(text, separator, lines_);
  for (const char other : {',', ';', '\t'}) {  // a first cell of several lines hides it
    if (record_.misquoted() == 0 && !header_) record_.read(text, separator = other, lines_);
  }
  return separator;
}

std::optional<QueryRow> QueryRows::next() {
  while (const std::optional<std::string_view> given = lines_.next()) {
    const std::uint64_t line = lines_.line();
    const char separator = read_record(*given);
    const std::string_view text = lines_.line() == line ? *given : "";  // which ends with its line
    if (record_.size() == 0) {
      if (!lines_.stalls(0)) continue;
      return QueryRow{.line = line, .error = "the row is empty"};
    }
    const bool is_at_top = !header_ && seen_ == Seen::no_query;
    if (is_at_top || (!header_ && seen_ == Seen::spaced_queries && separator != by_spaces)) {
      if (const std::optional<QueryHeader> named = QueryHeader::in(record_, separator, type_)) {
        if (!is_at_top) {
          throw lines_.error(
              "this is a header, but what stands above it was read as queries; take out the title");
        }
        follow(*named);
        continue;
      }
      if (is_query(text, separator)) {
        seen_ = separator == by_spaces ? Seen::spaced_queries : Seen::table;
      }
    }
    QueryRow row = row_of_record(text, separator);
    row.line = line;
    if (is_at_top && seen_ == Seen::no_query && row.error.empty() && type_ != RowType::boards &&
        !has_numbers(type_)) {
      row.error = formatted(
          "{} could be a title or a header; if so, take it out, and if not, put the header "
          "source,target above it",
          excerpt(text));
    }
    return row;
  }
  return std::nullopt;
}

}  // namespace stepbase
