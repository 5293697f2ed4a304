#include "input/record.hpp"

#include "base/text.hpp"

namespace stepbase {

char separator_of(std::string_view row) {
  row = trimmed(row);
  std::string outside;
  if (row.find('"') != std::string_view::npos) {
    bool is_quoted = false;
    for (const char symbol : row) {
      is_quoted ^= symbol == '"';
      if (!is_quoted) outside += symbol;
    }
    if (!is_quoted) row = outside;
  }
  for (const char separator : {'\t', ';', ','}) {
    if (row.find(separator) != std::string_view::npos) return separator;
  }
  return by_spaces;
}

Record::Quotes Record::take_quoted(std::string_view& row) {
  const std::size_t start = unquoted_.size();
  do {
    const std::size_t quote = row.find('"', 1);
    if (quote == std::string_view::npos) return Quotes::open;
    unquoted_ += row.substr(1, quote);
    row.remove_prefix(quote + 1);
  } while (row.starts_with('"'));
  unquoted_.pop_back();
  fields_.push_back(trimmed(std::string_view(unquoted_).substr(start)));
  return Quotes::closed;
}

Record::Quotes Record::split(std::string_view row, char separator) {
  fields_.clear();
  unquoted_.clear();
  unquoted_.reserve(row.size());  // so that fields inside it never move
  while (!row.empty() && size() < max_fields) {
    while (!row.empty() && is_blank(row.front()) &&
           (separator == by_spaces || row.front() != separator)) {
      row.remove_prefix(1);
    }
    const bool is_quoted = row.starts_with('"');
    if (is_quoted && take_quoted(row) == Quotes::open) return Quotes::open;
    const std::size_t end = separator == by_spaces ? row.find_first_of(" \t") : row.find(separator);
    const std::string_view field = trimmed(row.substr(0, end));
    if (is_quoted && !field.empty()) return Quotes::stray;
    if (!is_quoted) fields_.push_back(field);
    row.remove_prefix(end == std::string_view::npos ? row.size() : end + 1);
  }
  while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
  return Quotes::closed;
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
