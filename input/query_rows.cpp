#include "input/query_rows.hpp"

#include <utility>

#include "base/text.hpp"
#include "input/numbers.hpp"
#include "puzzles/boards/board.hpp"
#include "puzzles/ladders/word.hpp"

namespace stepbase {
namespace {

constexpr std::size_t max_title_lines = 20;
constexpr std::size_t max_lines_in_a_cell = 200;
constexpr std::size_t max_bytes_ahead = 1 << 20;

// 1,000 or 12,345,678
bool has_thousands_commas(std::string_view text) {
  if (text.size() < 5 || text.size() % 4 == 0) return false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text.size() - at) % 4 == 0 ? text[at] != ',' : !is_digit(text[at])) return false;
  }
  return true;
}

}  // namespace

QueryRows::QueryRows(const std::string& path, RowKind kind, const TextOptions& options)
    : reader_(path, options), kind_(kind), note_(options.note) {}

// Whether that many lines are held, after reading those that need no waiting.
bool QueryRows::look_ahead(std::size_t lines) {
  while (ahead_.size() < lines) {
    if (!ahead_.empty() && ahead_.back().text.size() > max_bytes_ahead) return false;
    const auto text = reader_.is_ready() ? reader_.next() : std::nullopt;
    if (!text) return false;
    ahead_.push_back({reader_.line(), std::string(*text)});
  }
  return true;
}

std::optional<QueryRows::Header> QueryRows::header_in(std::string_view text) {
  const char separator = separator_of(text);
  fields_.split(text, separator);
  const auto column = [&](std::string_view name) -> std::size_t {
    const auto is_named = [&](std::string_view field) { return is_one_of(field, {name}); };
    return std::ranges::find_if(fields_, is_named) - fields_.begin();
  };
  using Names = std::vector<std::pair<std::string_view, std::string_view>>;
  for (const auto& names : kind_ == RowKind::numbers ? Names{{"n", "m"}}
                                                     : Names{{"source", "target"},
                                                             {"from", "to"},
                                                             {"start", "end"},
                                                             {"start", "goal"},
                                                             {"begin", "end"}}) {
    const Header header{separator, column(names.first), column(names.second), fields_.size()};
    if (std::max(header.first, header.second) < header.columns) return header;
  }
  return std::nullopt;
}

// Tells a query above a would-be header from a title.
bool QueryRows::is_query(std::string_view text, const Header& header) {
  const char separator = separator_of(text);
  fields_.split(text, separator);
  if (fields_.size() != 2) return false;
  if (kind_ == RowKind::words) {
    return separator == header.separator && length_of(fields_[0]) == length_of(fields_[1]);
  }
  try {
    for (const std::string_view field : fields_) {
      kind_ == RowKind::boards ? Board::parse(field).pieces() : parse_number(field, "n");
    }
  } catch (const Error&) {
    return false;
  }
  return true;
}

void QueryRows::find_header() {
  while (const std::optional<std::string_view> text = reader_.next()) {
    const std::string_view line = trimmed(*text);
    if (line.empty() || (line.size() <= 5 && line.starts_with("sep="))) continue;  // Excel's hint
    ahead_.push_back({reader_.line(), std::string(*text)});
    break;
  }
  // A title may itself read as a header, as "From cat to dog" does, so the last one counts.
  std::size_t top = 0;
  for (std::size_t at = 0; at <= max_title_lines && look_ahead(at + 1); ++at) {
    const std::optional<Header> header = header_in(ahead_[at].text);
    if (!header) continue;
    const auto is_data = [&](const Line& line) { return is_query(line.text, *header); };
    if (std::any_of(ahead_.begin() + top, ahead_.begin() + at, is_data)) break;
    if (header_ && header_->separator == header->separator && header_->columns == header->columns) {
      break;
    }
    header_ = header;
    top = at + 1;
  }
  if (top > 1) {
    note_(formatted("{}: the header is line {}; what stands above it is skipped", reader_.name(),
                    ahead_[top - 1].number));
  }
  ahead_.erase(ahead_.begin(), ahead_.begin() + top);
}

// A quoted cell may hold line ends. If its quote never closes, the lines after it are kept as rows.
Record::Quotes QueryRows::split_over_lines(std::string_view text, char separator) {
  held_ = std::string(text);
  for (std::size_t at = 0; at < max_lines_in_a_cell && held_.size() < max_bytes_ahead; ++at) {
    if (!look_ahead(at + 1)) break;
    held_.append("\n").append(ahead_[at].text);
    const Record::Quotes quotes = fields_.split(held_, header_ ? separator : separator_of(held_));
    if (quotes == Record::Quotes::open) continue;
    if (quotes == Record::Quotes::closed) ahead_.erase(ahead_.begin(), ahead_.begin() + at + 1);
    return quotes;
  }
  return Record::Quotes::open;
}

void QueryRows::take_fields(QueryRow& row, char separator) {
  row.first = without_formula_guard(fields_[header_ ? header_->first : 0]);
  row.second = without_formula_guard(fields_[header_ ? header_->second : 1]);
  const bool is_numbers = kind_ == RowKind::numbers;
  if (header_ && fields_.size() > header_->columns) {
    row.error = formatted(
        "the row has {} fields and the header {}; quote a cell that holds the "
        "separator",
        fields_.size(), header_->columns);
  } else if (!header_ && fields_.size() != 2) {
    row.error = formatted("the row has {}, not 2; to keep other columns, add a header with {}",
                          counted(fields_.size(), "field"), is_numbers ? "n,m" : "source,target");
  } else if (row.first.empty() || row.second.empty()) {
    const char* first_name = is_numbers ? "n" : "the source";
    const char* second_name = is_numbers ? "m" : "the target";
    row.error = formatted("{} is missing", row.first.empty() ? first_name : second_name);
  } else if (is_numbers && separator == ',') {
    if (row.second.size() == 3 && row.second.starts_with('0')) {
      row.error = formatted("m is {}, which looks like part of n; write n with no commas",
                            excerpt(row.second));
    } else if (has_thousands_commas(row.first)) {  // where commas part fields, none is decimal
      ungrouped_ = row.first;
      std::erase(ungrouped_, ',');
      row.first = ungrouped_;
    }
  }
}

std::optional<QueryRow> QueryRows::next() {
  if (!std::exchange(has_begun_, true)) find_header();
  while (true) {
    QueryRow row;
    std::string_view text;
    if (!ahead_.empty()) {
      row.line = ahead_.front().number;
      text = held_ = std::move(ahead_.front().text);
      ahead_.pop_front();
    } else if (const auto line = reader_.next()) {
      row.line = reader_.line();
      text = *line;
    } else {
      return std::nullopt;
    }
    char separator = separator_of(text);
    if (header_ && text.find(header_->separator) != std::string_view::npos &&
        header_->separator != by_spaces) {
      separator = header_->separator;
    }
    Record::Quotes quotes = fields_.split(text, separator);
    if (quotes == Record::Quotes::open) {
      quotes = split_over_lines(text, header_ ? header_->separator : separator);
    }
    if (quotes != Record::Quotes::closed) {
      row.error = "a quote is not closed at the end of its cell";
    } else if (fields_.size() == 0) {
      continue;
    } else {
      take_fields(row, separator);
    }
    return row;
  }
}

}  // namespace stepbase
