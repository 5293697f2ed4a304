#include "input/query_rows.hpp"

#include <array>
#include <utility>

#include "base/numbers.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "puzzles/boards/board.hpp"
#include "puzzles/boards/board_notation.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {

constexpr std::size_t max_title_lines = 20;

QueryRows::QueryRows(const std::string& path, RowKind kind, const TextOptions& options)
    : lines_(path, options), kind_(kind) {
  pass_heading(options.note);
}

char QueryRows::separator_in(std::string_view text) const {
  const char known = layout_.separator;
  const bool fits = known != by_spaces && (text.find(known) != std::string_view::npos ||
                                           std::ranges::count(text, '"') % 2 == 1);
  return fits ? known : separator_of(text);
}

bool QueryRows::take_header(char separator) {
  using Names = std::vector<std::pair<std::string_view, std::string_view>>;
  const Names ends{
      {"source", "target"}, {"from", "to"}, {"start", "end"}, {"start", "goal"}, {"begin", "end"}};
  for (const auto& [first, second] : is_numbers() ? Names{{"n", "m"}} : ends) {
    const Layout named{separator, record_.find({first}), record_.find({second}),
                       record_.find({"steps"}), record_.size()};
    const bool has_second = named.second != Record::none || kind_ == RowKind::number_and_any_m;
    if (named.first == Record::none || !has_second) continue;
    layout_ = named;
    return true;
  }
  return false;
}

// Tells a query from a title by its own line, since a pipe may be waiting for the answer.
bool QueryRows::is_query(std::string_view text, char separator) try {
  const QueryRow row = row_of_record(separator);
  if (!row.error.empty()) return false;
  if (kind_ != RowKind::boards && !is_numbers()) {
    if (is_digits(row.first) != is_digits(row.second)) return false;
    if (const int gap = std::abs(length_of(row.first) - length_of(row.second)); gap > 0) {
      const bool may_be_spaced = kind_ == RowKind::words_of_any_lengths && gap <= 2;
      return (may_be_spaced || text.find(' ') == std::string_view::npos) &&
             is_lowercase_word(row.first) && is_lowercase_word(row.second);
    }
    return separator != by_spaces || !is_ascii_capital(row.first[0]) ||
           !is_lowercase_word(row.first.substr(1));
  }
  for (const std::string_view field : {row.first, row.second}) {
    if (is_numbers() && !field.empty()) parse_number(field, "n");
    if (!is_numbers()) read_board(field);
  }
  return true;
} catch (const Error&) {
  return false;
}

void QueryRows::pass_heading(const Notes& note) {
  while (lines_.peek(0) && trimmed(*lines_.peek(0)).empty()) lines_.next();
  layout_.separator = take_declared_separator(lines_).value_or(by_spaces);
  std::size_t heading = 0;
  for (std::size_t at = 0; at <= max_title_lines && lines_.peek(at); ++at) {
    const std::string_view text = *lines_.peek(at);
    const bool is_under_signs = has_header() && layout_.separator != by_spaces;
    const char separator = separator_in(text);
    record_.split(text, separator);
    // A title may name the columns too, as "From cat to dog" does, but has another form than the
    // header under it. A second line of one form is a row, though its last cells be empty.
    const std::size_t cells = std::ranges::count(text, separator) + 1;
    const bool is_alike = has_header() && separator == layout_.separator &&
                          (record_.size() == layout_.columns || cells == layout_.columns);
    if (!is_alike && take_header(separator)) {
      heading = at + 1;
    } else if (record_.size() > 0 && (is_under_signs || is_query(text, separator))) {
      break;
    }
  }
  lines_.drop(heading);
  if (layout_.second == Record::none && layout_.columns > 1) {
    note(lines_.name() + ": there is no column m, so only n is read");
  }
  if (heading > 1) {
    note(formatted("{}: the header is line {}; what stands above it is skipped", lines_.name(),
                   lines_.line()));
  }
}

QueryRow QueryRows::row_of_record(char separator) {
  QueryRow row{.first = without_formula_guard(record_[layout_.first]),
               .second = without_formula_guard(record_[layout_.second]),
               .steps = record_[layout_.steps]};
  const bool needs_second = kind_ != RowKind::number_and_any_m;
  if (record_.misquoted() != Record::none) {
    row.error = "a quote is not closed at the end of its cell";
  } else if (has_header() && record_.size() > layout_.columns) {
    row.error = formatted("the row has {} fields and the header {}; quote a cell with a separator",
                          record_.size(), layout_.columns);
  } else if (!has_header() && record_.size() != 2 && (needs_second || record_.size() > 2)) {
    row.error = formatted("the row has {}, not 2; to keep other columns, add a header with {}",
                          counted(record_.size(), "field"), is_numbers() ? "n,m" : "source,target");
  } else if (row.first.empty() || (needs_second && row.second.empty())) {
    const auto names = is_numbers() ? std::array{"n", "m"} : std::array{"the source", "the target"};
    row.error = formatted("{} is missing", names[row.first.empty() ? 0 : 1]);
  } else if (is_numbers() && separator == ',') {
    // Where commas separate the fields, none is a decimal comma.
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
  return row;
}

std::optional<QueryRow> QueryRows::next() {
  while (const std::optional<std::string_view> text = lines_.next()) {
    const std::uint64_t line = lines_.line();
    char separator = separator_in(*text);
    record_.read(*text, separator, lines_);
    for (const char other : {',', ';', '\t'}) {  // a first cell of several lines hides it
      if (record_.misquoted() == 0 && !has_header()) record_.read(*text, separator = other, lines_);
    }
    if (record_.size() == 0) continue;
    // Titles that passed for queries must not hide the header under them.
    if (!is_past_titles_ && !has_header() && separator != by_spaces) {
      if (line <= max_title_lines + 1 && take_header(separator)) continue;
      is_past_titles_ =
          line > max_title_lines || line != lines_.line() || is_query(*text, separator);
    }
    QueryRow row = row_of_record(separator);
    row.line = line;
    return row;
  }
  return std::nullopt;
}

}  // namespace stepbase
