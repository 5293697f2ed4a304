#include "input/edge_list.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/record.hpp"
#include "puzzles/boards/named_graphs.hpp"

namespace stepbase {
namespace {

struct EdgeRow {
  std::uint64_t line;
  std::string text;  // less its data and comment
  bool has_data;     // in braces, as NetworkX writes it
  std::vector<std::string> cells{};
};
using EdgeRows = std::vector<EdgeRow>;

bool is_vertex_number(std::string_view name) {
  static const Regex number(R"([-+]?\d+(\.\d*)?)");
  return number.matches(name);
}

void cut_cells(EdgeRows& rows, std::optional<char> declared) {
  const Regex spaced(R"(^\d+ +\d+( |$))");                      // whatever commas its weight has
  const Regex tuples(R"((\([^()]*\))[ \t,;]+(\([^()]*\)).*)");  // as NetworkX names a grid's nodes
  std::vector<std::string_view> texts;
  for (const EdgeRow& row : rows) {
    texts.emplace_back(spaced.is_in(row.text) || tuples.matches(row.text) ? std::string_view()
                                                                          : row.text);
  }
  const char separator = declared.value_or(separator_of(texts));
  Record record;
  for (EdgeRow& row : rows) {
    row.cells.resize(2);
    if (tuples.matches(row.text, row.cells.data(), &row.cells[1])) continue;
    record.split(std::string_view(row.text).substr(
                     0, separator == by_spaces ? row.text.find('#') : std::string::npos),
                 separator);
    row.cells.assign(record.cells().begin(), record.cells().end());
  }
  std::erase_if(rows, [](const EdgeRow& row) { return row.cells.empty(); });
}

EdgeRows edge_rows_in(LineReader& lines) {
  const std::optional<char> declared = take_declared_separator(lines);
  EdgeRows rows;
  lines.for_each([&](std::string_view line) {
    const std::string_view text =
        trimmed(line.substr(0, std::min(line.find('{'), line.find(" # "))));
    if (text.empty() || text.starts_with('#') || text.starts_with('%')) return;
    if (rows.size() > 2 * max_graph_links) {
      throw bad_input("the graph is past the limit of {} links", with_commas(max_graph_links));
    }
    rows.push_back({lines.line(), std::string(text), line.find('{') != std::string_view::npos});
  });
  cut_cells(rows, declared);
  return rows;
}

// Takes off any header, with the titles above it, and leaves the two columns that it names. It is
// the first row of several cells, if those are labels, or stand above numbers, and are no vertices.
void follow_header(EdgeRows& rows) {
  const Regex label(
      R"((?i)source|target|from|to|src|dst|start|end|head|tail|u|v|(node|vertex)[ _]?[12ab])");
  const auto header =
      std::ranges::find_if(rows, [](const EdgeRow& row) { return row.cells.size() > 1; });
  if (header == rows.end() || header->has_data) return;
  const std::vector<std::string> names = header->cells;
  const bool has_index = names.size() > 2 && is_one_of(names[0], {"", "id"});
  std::vector<std::size_t> columns;
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (label.matches(names[at])) columns.push_back(at);
  }
  const bool has_labels = columns.size() >= 2;
  if (!has_labels) columns = {has_index ? 1U : 0U, has_index ? 2U : 1U};
  const auto cell = [&](const EdgeRow& row, int end) {
    return columns[end] < row.cells.size() ? row.cells[columns[end]] : "";
  };
  const auto is_numbered = [&](const EdgeRow& row) {
    return is_vertex_number(cell(row, 0)) &&
           (cell(row, 1).empty() || is_vertex_number(cell(row, 1)));
  };
  const std::set labels{cell(*header, 0), cell(*header, 1)};
  const auto has_a_label = [&](const EdgeRow& row) {
    return labels.contains(cell(row, 0)) || labels.contains(cell(row, 1));
  };
  const bool is_above_numbers = header + 1 != rows.end() && !is_vertex_number(names[0]) &&
                                !is_vertex_number(names[1]) &&
                                std::all_of(header + 1, rows.end(), is_numbered);
  const bool are_labels = has_labels && std::none_of(header + 1, rows.end(), has_a_label);
  if (!has_index && !is_above_numbers && !are_labels) return;
  rows.erase(rows.begin(), header + 1);
  for (EdgeRow& row : rows) row.cells = {cell(row, 0), cell(row, 1)};
}

// Other formats of graphs would pass for edge lists with odd names, or with weights.
void require_edge_list(const EdgeRows& rows, const LineReader& lines) {
  if (rows.empty()) throw bad_input("{} holds no graph", lines.name());
  const Regex foreign(R"(^[<*]|^\([^)]*\),?$|\s(--|->|\[)(\s|$)|^\d+-\d+$)");
  std::set<std::string> firsts;
  std::set<std::size_t> widths;
  for (const EdgeRow& row : rows) {
    firsts.insert(row.cells[0]);
    widths.insert(row.cells.size());
  }
  const bool is_matrix =
      widths == std::set{rows.size()} && rows.size() > 2 &&
      std::ranges::all_of(rows, [](const EdgeRow& row) {
        return std::ranges::count(row.cells, "0") + std::ranges::count(row.cells, "1") ==
               std::ssize(row.cells);
      });
  for (const EdgeRow& row : rows) {
    const bool has_more = row.cells.size() > 2;
    const bool is_adjacency =
        has_more && *widths.rbegin() > *widths.begin() + 1 && firsts.contains(row.cells[2]);
    if (has_more && row.has_data) {
      throw lines.error_at(row.line,
                           "a name seems to hold a space; part the two ends with a comma");
    }
    if (row.cells[0].empty()) throw lines.error_at(row.line, "a link lacks its first end");
    if (is_matrix || is_adjacency || foreign.is_in(row.text)) {
      throw lines.error_at(row.line, formatted("{} is no link; write an edge list, with two ends "
                                               "to a line such as \"0 1\", or graph6",
                                               excerpt(row.text)));
    }
  }
}

// Spreadsheets write one whole number as 1, 01 or 1.0.
std::string whole_number_name(std::string name) {
  static const Regex padded(R"(^\+?0*(\d+)(\.0*)?$)");
  return padded.replaced_in(std::move(name), R"(\1)");
}

}  // namespace

Graph read_edge_list(LineReader& lines, const Notes& note) {
  EdgeRows rows = edge_rows_in(lines);
  follow_header(rows);
  require_edge_list(rows, lines);
  std::vector<std::string> names;
  for (EdgeRow& row : rows) {
    row.cells.resize(2);
    for (std::string& name : row.cells) names.push_back(name = whole_number_name(name));
  }
  std::erase(names, "");
  if (std::ranges::all_of(names, is_vertex_number)) {
    std::ranges::stable_sort(
        names, {}, [](const std::string& name) { return std::strtold(name.c_str(), nullptr); });
  }
  std::map<std::string, StateId> vertices;
  std::vector<std::string> firsts;
  for (const std::string& name : names) {
    if (vertices.emplace(name, vertices.size()).second && firsts.size() < 3) {
      firsts.push_back(excerpt(name));
    }
  }
  Links links;
  for (const EdgeRow& row : rows) {
    if (row.cells[0] == row.cells[1]) {
      throw lines.error_at(row.line, formatted("a loop: {} is linked to itself, which is no move",
                                               excerpt(row.cells[0])));
    }
    if (!row.cells[1].empty()) {
      links.emplace_back(vertices.at(row.cells[0]), vertices.at(row.cells[1]));
    }
  }
  try {
    Graph graph = graph_of(vertices.size(), links);
    note(formatted("{}: {} vertices (first {}) and {}", lines.name(), graph.size(),
                   joined(firsts, ", "), counted(graph.links.size() / 2, "link")));
    return graph;
  } catch (const Error& error) {
    throw bad_input("{}: {}", lines.name(), error.what());
  }
}

}  // namespace stepbase
