#include "input/text/record.hpp"

#include "base/text.hpp"

namespace stepbase {
namespace {

constexpr std::size_t max_cells = 20'000;
constexpr std::size_t max_cell_lines = 1000;
constexpr std::size_t max_cell_bytes = 1 << 20;

bool holds_separator(std::string_view row, char separator) {
  if (row.find(separator) == std::string_view::npos) return false;
  row = trimmed(row);
  const bool has_pairs = std::ranges::count(row, '"') % 2 == 0;
  bool is_quoted = false;
  return std::ranges::any_of(row, [&](char symbol) {
    is_quoted ^= has_pairs && symbol == '"';
    return symbol == separator && !is_quoted;
  });
}

}  // namespace

char separator_of(std::span<const std::string_view> rows) {
  for (const char separator : {'\t', ';', ',', '|'}) {
    const auto holds_it = [&](std::string_view row) { return holds_separator(row, separator); };
    const auto has_it = [&](auto row) { return row.starts_with(separator) || holds_it(row); };
    if (2 * std::ranges::count_if(rows, has_it) < std::ssize(rows)) continue;
    if (std::ranges::any_of(rows, holds_it)) return separator;
  }
  return by_spaces;
}

std::optional<char> take_declared_separator(LineReader& lines) {
  const std::string line(Record().whole(lines.peek(0).value_or("")));
  if (line.size() > 5 || !line.starts_with("sep=")) return std::nullopt;
  lines.next();
  return line.size() == 5 ? line.back() : '\t';
}

std::string_view Record::take_cell(std::string_view& row, char separator) {
  constexpr std::size_t npos = std::string_view::npos;
  const auto cell_end = [&](std::size_t from) {
    return separator == by_spaces ? row.find_first_of(" \t", from) : row.find(separator, from);
  };
  while (!row.empty() && is_blank(row[0]) && (separator == by_spaces || row[0] != separator)) {
    row.remove_prefix(1);
  }
  std::size_t end = cell_end(0);
  std::string_view cell = row.substr(0, end);
  if (row.starts_with('"')) {
    const std::size_t start = unquoted_.size();
    std::size_t quote = 0;
    for (std::size_t from = 1; (quote = row.find('"', from)) != npos; from = quote + 2) {
      unquoted_ += row.substr(from, quote + 1 - from);
      if (!row.substr(quote).starts_with(R"("")")) break;
    }
    if (quote != npos && trimmed(row.substr(0, cell_end(quote)).substr(quote + 1)).empty()) {
      end = cell_end(quote);
      cell = std::string_view(unquoted_).substr(start, unquoted_.size() - start - 1);
    } else {
      unquoted_.resize(start);
      is_open_ |= misquoted_ == none && quote == npos;
      misquoted_ = std::min(misquoted_, size());
    }
  }
  row.remove_prefix(end == npos ? row.size() : end + 1);
  return trimmed(cell);
}

std::string_view Record::split(std::string_view row, char separator) {
  cells_.clear();
  unquoted_.clear();
  unquoted_.reserve(row.size());  // so that cells inside it never move
  misquoted_ = none;
  is_open_ = false;
  while (!row.empty() && size() < max_cells) cells_.push_back(take_cell(row, separator));
  while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
  return row;
}

void Record::read(std::string_view line, char separator, LineReader& lines) {
  split(line, separator);
  if (!is_open_) return;
  lines_ = line;
  for (std::size_t more = 0; is_open_ && more < max_cell_lines && lines_.size() < max_cell_bytes;) {
    if (lines.stalls(more)) break;
    const std::optional<std::string_view> next = lines.peek(more++);
    if (!next) break;
    lines_.append("\n").append(*next);
    if (next->find('"') != std::string_view::npos) split(lines_, separator);
    // TSV has bare quotes too, and two of those have the tabs of whole rows between them.
    if (misquoted_ == none && (separator != '\t' || unquoted_.find('\t') == std::string::npos)) {
      return lines.drop(more);
    }
  }
  split(line, separator);  // the others are rows
}

std::string_view Record::whole(std::string_view line) {
  split(line, '\n');
  return (*this)[0];
}

std::size_t Record::find(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    const auto cell =
        std::ranges::find_if(cells_, [&](auto text) { return is_one_of(text, {name}); });
    if (cell != cells_.end()) return cell - cells_.begin();
  }
  return none;
}

bool needs_formula_guard(std::string_view cell) {
  // Apostrophes before such a sign get one more, so that reading it back is exact.
  const std::size_t sign = cell.find_first_not_of('\'');
  return sign != std::string_view::npos &&
         std::string_view("=+-@\t\r").find(cell[sign]) != std::string_view::npos;
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_formula_guard(cell) ? cell.substr(1) : cell;
}

}  // namespace stepbase
