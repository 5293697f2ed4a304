#include "input/graphs/edge_list.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "base/regex.hpp"
#include "input/graphs/edge_checks.hpp"
#include "input/graphs/edge_rows.hpp"
#include "puzzles/boards/model/named_graphs.hpp"

namespace stepbase {
namespace {

using EndColumns = std::array<std::size_t, 2>;

std::string cell_at(const EdgeRow& row, std::size_t column) {
  return column < row.cells.size() ? row.cells[column] : "";
}

// The columns that this row names as the ends, unless those names are vertices of other rows.
std::optional<EndColumns> ends_named_by(std::span<const EdgeRow> rows, std::size_t place) {
  static const Regex label(
      R"((?i)(source|target|from|to|src|dst|dest|destination|origin|start|end|head|tail|left|right|u|v))"
      R"(([ _]?(node|vertex))?([ _]?id)?|(node|vertex|end|id)[ _]?[12ab])");
  const EdgeRow& header = rows[place];
  std::vector<std::size_t> columns;
  for (std::size_t at = 0; at < header.cells.size(); ++at) {
    if (label.matches(header.cells[at])) columns.push_back(at);
  }
  if (header.has_data || columns.size() != 2) return std::nullopt;
  const auto uses_a_label = [&](const EdgeRow& row) {
    const bool is_title = row.line < header.line && row.cells.size() != header.cells.size();
    return !is_title && row.cells != header.cells &&
           std::ranges::any_of(columns, [&](std::size_t column) {
             const std::string name = cell_at(row, column);
             return name == header.cells[columns[0]] || name == header.cells[columns[1]];
           });
  };
  if (std::ranges::any_of(rows, uses_a_label)) return std::nullopt;
  return EndColumns{columns[0], columns[1]};
}

// Above links between numbers, any two names are a header; so are the numbers 0 and 1 that pandas
// puts after the empty name of its index.
std::optional<EndColumns> ends_implied_by(std::span<const EdgeRow> rows) {
  const EdgeRow& header = rows[0];
  const std::span<const EdgeRow> below = rows.subspan(1);
  if (header.cells == std::vector<std::string>{"", "0", "1"}) return EndColumns{1, 2};
  const auto is_numbered = [](const EdgeRow& row) {
    return row.cells.size() <= 2 && std::ranges::all_of(row.cells, is_vertex_number);
  };
  if (header.cells.size() != 2 || header.has_data ||
      std::ranges::any_of(header.cells, is_vertex_number) || below.empty() ||
      !std::ranges::all_of(below, is_numbered)) {
    return std::nullopt;
  }
  return EndColumns{0, 1};
}

// Takes off the header, with the titles above it, and leaves the two columns that it names.
void follow_header(EdgeRows& list, std::size_t at, EndColumns ends, const LineReader& lines) {
  const EdgeRow header = list.rows[at];
  for (const EdgeRow& title : std::span(list.rows).first(at)) {
    const auto holds_a_name = [&](const EdgeRow& row) {
      return std::ranges::find_first_of(row.cells, title.cells) != row.cells.end();
    };
    if (title.cells.size() == header.cells.size() &&
        std::any_of(list.rows.begin() + at + 1, list.rows.end(), holds_a_name)) {
      throw lines.error_at(header.line, "this header has links above it; move it to the top");
    }
  }
  list.rows.erase(list.rows.begin(), list.rows.begin() + at + 1);
  if (list.rows.empty()) throw bad_input("{} holds no graph", lines.name());
  for (EdgeRow& row : list.rows) {
    if (row.cells == header.cells) throw lines.error_at(row.line, "a second header; take it out");
    const bool lacks_cells =
        list.is_spaced && row.cells.size() > 1 && row.cells.size() < header.cells.size();
    if (row.cells.size() > header.cells.size() || lacks_cells) {
      throw lines.error_at(row.line,
                           formatted("the row has {} cells and the header {}; put quotes around a "
                                     "name that holds the separator, and "
                                     "name every column (in R, write with row.names = FALSE)",
                                     row.cells.size(), header.cells.size()));
    }
    row.cells = {cell_at(row, ends[0]), cell_at(row, ends[1])};
  }
}

// Leaves two cells in each row.
void keep_ends(EdgeRows& list, const LineReader& lines) {
  constexpr std::size_t max_lines_above_header = 20;
  for (std::size_t at = 0; at < list.rows.size() && at <= max_lines_above_header; ++at) {
    if (const auto ends = ends_named_by(list.rows, at)) {
      return follow_header(list, at, *ends, lines);
    }
  }
  if (const auto ends = ends_implied_by(list.rows)) {
    follow_header(list, 0, *ends, lines);
    return require_no_counts(list, lines);
  }
  require_plain_links(list, lines);
  for (EdgeRow& row : list.rows) row.cells.resize(2);
}

// Spreadsheets and NumPy write the whole number 7 as 7.0 or 7.000e+00.
void drop_zero_decimals(std::string& name) {
  if (name.find('.') == std::string::npos || !is_vertex_number(name)) return;
  const long double number = number_of(name);
  if (number == std::floor(number)) name = formatted("{:.0f}", number);
}

// In rising order if all are numbers, and else in the order of first mention.
std::vector<std::string> mentions_in(const EdgeRows& list) {
  std::vector<std::string> names;
  for (const EdgeRow& row : list.rows) {
    names.insert(names.end(), row.cells.begin(), row.cells.end());
  }
  std::erase(names, "");
  if (std::ranges::all_of(names, is_vertex_number)) std::ranges::stable_sort(names, {}, number_of);
  return names;
}

}  // namespace

EdgeList read_edge_list(LineReader& lines, const Notes& note) {
  EdgeRows list = edge_rows_in(lines);
  require_no_other_format(list, lines);
  keep_ends(list, lines);
  for (EdgeRow& row : list.rows) std::ranges::for_each(row.cells, drop_zero_decimals);
  require_clear_names(list, lines);

  std::map<std::string, StateId> vertices;
  std::vector<std::string> names;
  for (const std::string& name : mentions_in(list)) {
    if (vertices.emplace(name, vertices.size()).second) names.push_back(name);
  }
  Links links;
  std::uint64_t loops = 0;
  for (const EdgeRow& row : list.rows) {
    if (row.cells[0] == row.cells[1]) {
      ++loops;
    } else if (!row.cells[1].empty()) {
      links.emplace_back(vertices.at(row.cells[0]), vertices.at(row.cells[1]));
    }
  }
  try {
    EdgeList read{graph_of(vertices.size(), links), std::move(names)};
    note(formatted("{}: {} vertices (first {}) and {}{}", lines.name(), read.graph.size(),
                   first_vertices(read.names), counted(read.graph.links.size() / 2, "link"),
                   loops == 0 ? ""
                              : formatted("; skipped {}, which can change no distance",
                                          counted(loops, "loop"))));
    return read;
  } catch (const Error& error) {
    throw bad_input("{}: {}", lines.name(), error.what());
  }
}

}  // namespace stepbase
