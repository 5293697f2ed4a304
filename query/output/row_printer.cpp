#include "query/output/row_printer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "cli/terminal.hpp"
#include "input/text/record.hpp"
#include "query/output/json.hpp"

namespace stepbase {
namespace {

// Semicolons and tabs are quoted too, since some spreadsheets take them to part cells.
void append_csv_cell(std::string& line, std::string_view text) {
  bool needs_quotes = false;
  for (const unsigned char byte : text) {
    needs_quotes |= byte < ' ' || byte == ',' || byte == '"' || byte == ';';
  }
  if (needs_quotes) line += '"';
  if (needs_formula_guard(text)) line += '\'';
  if (!needs_quotes) {
    line += text;
    return;
  }
  for (const char symbol : text) line.append(symbol == '"' ? 2 : 1, symbol);
  line += '"';
}

}  // namespace

void append_json_string(std::string& json, std::string_view text) {
  bool is_plain = true;
  for (const unsigned char byte : text) {
    is_plain &= byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  }
  if (is_plain) {
    json.append(1, '"').append(text).push_back('"');
  } else {
    json += json_text(text);
  }
}

RowPrinter::RowPrinter(Format format, const std::vector<std::string>& columns) : format_(format) {
  for (const std::string& column : columns) {
    keys_.push_back(json_text(column) + ':');
    if (format != Format::csv) continue;
    append_csv_cell(header_, column);
    header_ += keys_.size() == columns.size() ? '\n' : ',';
  }
}

void RowPrinter::begin_cell() {
  if (format_ == Format::json) {
    line_ += has_cell_ ? ',' : '{';
    line_ += keys_[column_];
  } else if (column_ > 0) {
    line_ += format_ == Format::csv ? ',' : '|';
  }
  has_cell_ = true;
  ++column_;
}

void RowPrinter::text(std::string_view text) {
  begin_cell();
  if (format_ == Format::json) {
    append_json_string(line_, text);
  } else if (format_ == Format::csv) {
    append_csv_cell(line_, text);
  } else {
    line_ += text;
  }
}

void RowPrinter::plain_text(std::string_view text) {
  if (format_ == Format::json) return this->text(text);
  bare(text);
}

void RowPrinter::number(std::optional<std::int64_t> number) {
  if (!number) return null();
  constexpr std::int64_t last_exact = std::int64_t{1} << 53;
  std::array<char, 24> digits{};
  const std::string_view token(digits.data(),
                               std::to_chars(digits.begin(), digits.end(), *number).ptr);
  if (format_ == Format::json && (*number > last_exact || *number < -last_exact)) {
    return text(token);
  }
  bare(token);
}

void RowPrinter::bare(std::string_view token) {
  begin_cell();
  line_ += token;
}

void RowPrinter::nested(std::string_view json) {
  if (format_ == Format::json) return bare(json);
  text(json);
}

void RowPrinter::nested(const std::function<void(const JsonSink&)>& write) {
  const std::string_view quote = format_ == Format::csv ? "\"" : "";
  finish();
  bare(quote);
  write([&](std::string_view piece) {
    for (std::size_t end = 0; !piece.empty(); piece.remove_prefix(end)) {
      end = std::min(piece.find('"'), piece.size() - 1) + 1;
      line_ += piece.substr(0, end);
      if (piece[end - 1] == '"') line_ += quote;
    }
    print(line_);
    line_.clear();
  });
  line_ += quote;
}

void RowPrinter::null() { bare(format_ == Format::json ? "null" : ""); }

void RowPrinter::absent() {
  if (format_ != Format::json) return null();
  ++column_;
}

void RowPrinter::end_row() {
  while (column_ < keys_.size()) absent();
  finish();
  if (format_ == Format::csv && line_.empty()) line_ = "\"\"";  // a blank line would be no row
  if (format_ == Format::json) line_ += '}';
  line_ += '\n';
  print(line_);
  line_.clear();
  has_cell_ = false;
  column_ = 0;
}

void RowPrinter::finish() {
  if (!header_.empty()) print(std::exchange(header_, ""));
}

}  // namespace stepbase
