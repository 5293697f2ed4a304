#include "input/graphs/edge_checks.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>

#include "base/regex.hpp"
#include "base/text.hpp"

namespace stepbase {
namespace {

using RowSpan = std::span<const EdgeRow>;

constexpr std::string_view write_links = R"(write one link to a line, such as "0 1", or graph6)";
constexpr std::string_view title_or_link =
    "if so, take it out, and if not, put the header source,target above the links";

[[noreturn]] void refuse_row(const LineReader& lines, const EdgeRow& row, std::string_view cause,
                             std::string_view remedy) {
  throw lines.error_at(row.line, formatted("{} {}; {}", excerpt(row.text), cause, remedy));
}

std::span<const std::string> ends_of(const EdgeRow& row) {
  return std::span(row.cells).first(std::min<std::size_t>(2, row.cells.size()));
}

std::set<std::string> vertices_in(RowSpan rows) {
  std::set<std::string> vertices;
  for (const EdgeRow& row : rows) vertices.insert(ends_of(row).begin(), ends_of(row).end());
  vertices.erase("");
  return vertices;
}

bool is_numbered(RowSpan rows) { return std::ranges::all_of(vertices_in(rows), is_vertex_number); }

bool is_link(const EdgeRow& row) { return row.cells.size() > 1 && !row.cells[1].empty(); }

bool is_matrix(RowSpan rows) {
  bool is_binary = true;
  bool has_zero_diagonal = true;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const std::vector<std::string>& cells = rows[at].cells;
    if (cells.size() != rows.size() || !std::ranges::all_of(cells, is_vertex_number)) return false;
    is_binary &= std::ranges::all_of(cells, [](auto& cell) { return cell == "0" || cell == "1"; });
    has_zero_diagonal &= number_of(cells[at]) == 0;
  }
  return rows.size() > 2 && (is_binary || has_zero_diagonal);
}

// As in contests: "5 4" above four links among five vertices. Queries may follow the links, or each
// link its reverse.
bool may_be_counts(const EdgeRow& first, RowSpan rest) {
  const auto is_plain = [](const std::string& cell) { return is_digits(cell) && cell[0] != '0'; };
  if (!std::ranges::all_of(ends_of(first), is_plain)) return false;
  long double greatest = 0;
  for (const EdgeRow& row : rest) {
    if (is_link(row)) {
      greatest = std::max({greatest, number_of(row.cells[0]), number_of(row.cells[1])});
    }
  }
  const auto rows = static_cast<long double>(rest.size());
  const auto fit = [&](long double vertices, long double links) {
    return (vertices >= greatest || vertices == vertices_in(rest).size()) &&
           (links == rows || links + 1 == rows || 2 * links == rows);
  };
  const long double n = number_of(first.cells[0]);
  const long double m = number_of(first.cells[1]);
  return fit(n, m) || fit(m, n) || (n >= greatest && m <= rows && 2 * m >= n - 1);
}

// A weight of 1.0 beside the vertex 7 is no vertex, but beside 7.0 it may be one.
bool is_spelled_alike(const std::string& vertex, const std::string& cell) {
  return is_vertex_number(cell) && number_of(cell) == std::floor(number_of(cell)) &&
         is_digits(vertex) == is_digits(cell);
}

// A third cell is a weight, unless the row could be a vertex with its neighbours, or an id and a
// link.
void require_weights(const EdgeRows& list, const LineReader& lines) {
  const Regex weight(R"([-+]?\d*[.,]?\d+\.?([eE][-+]?\d+)?)");
  const RowSpan rows = list.rows;
  const auto first_link = std::ranges::find_if(rows, is_link);
  std::set<std::string> firsts;
  bool may_be_other = true;
  for (const EdgeRow& row : rows) {
    if (row.cells.size() > 3 ||
        (row.cells.size() == 3 && (row.has_data || !weight.matches(row.cells[2])))) {
      refuse_row(lines, row,
                 list.is_spaced ? "could be an adjacency list, a title, or names that hold spaces"
                                : "could be an adjacency list, or a link with other columns",
                 "write one link to a line with a comma between its ends, and name any other "
                 "columns in a header such as source,target,label");
    }
    if (!is_link(row)) continue;
    if (row.cells.size() != first_link->cells.size()) {
      refuse_row(
          lines, *first_link,
          formatted(
              "has {} cells and line {} has {}, as in an adjacency list or under a line of counts",
              first_link->cells.size(), row.line, row.cells.size()),
          write_links);
    }
    may_be_other &= row.cells.size() == 3 && firsts.insert(row.cells[0]).second &&
                    is_vertex_number(row.cells[1]) && is_spelled_alike(row.cells[1], row.cells[2]);
  }
  if (may_be_other && firsts.size() > 1) {
    refuse_row(lines, *first_link,
               "could be a link and its weight, an id and a link, or an adjacency list",
               "name the columns in a header, such as source,target,weight or id,source,target");
  }
}

// A row whose names are nowhere else is seldom part of the graph, if it is the first or the last.
bool stands_apart(const EdgeRow& row, RowSpan others) {
  const std::set<std::string> vertices = vertices_in(others);
  return !others.empty() && !row.has_data &&
         std::ranges::none_of(ends_of(row), [&](auto& name) { return vertices.contains(name); });
}

// "Total,,3", "Summe,9" or "END": its name is in no other row, and it is such a word, or the row
// has another form than those at the top.
bool may_be_footer(RowSpan rows) {
  const EdgeRow& last = rows.back();
  const std::string& name = last.cells[0];
  if (is_vertex_number(name) || vertices_in(rows.first(rows.size() - 1)).contains(name)) {
    return false;
  }
  const auto form_of = [](const EdgeRow& row) {
    return std::tuple(is_vertex_number(row.cells[0]), is_vertex_number(row.cells[1]),
                      row.cells[1].empty());
  };
  const auto is_alike = [&](const EdgeRow& row) { return form_of(row) == form_of(last); };
  return Regex(R"((?i)(grand )?(total|sum|count)\b.*)").matches(name) ||
         (rows.size() > 2 && std::ranges::none_of(rows.first(rows.size() / 2), is_alike));
}

// As the e of DIMACS, or the word of a title such as "Graph 1".
void require_no_lone_name(RowSpan rows, const LineReader& lines) {
  std::set<std::string> names = vertices_in(rows);
  if (std::erase_if(names, is_vertex_number) < 2 || names.size() != 1) return;
  const std::string& name = *names.begin();
  const auto has_it = [&](const EdgeRow& row) {
    return std::ranges::count(ends_of(row), name) > 0;
  };
  refuse_row(
      lines, *std::ranges::find_if(rows, has_it),
      formatted("has the only name among numbers, {}, which could be no vertex", excerpt(name)),
      title_or_link);
}

// 01 beside 1, or ash beside Ash. Single letters, as in a and A, differ on purpose.
void require_one_spelling(RowSpan rows, const LineReader& lines) {
  std::map<std::string, std::string> spellings;
  for (const EdgeRow& row : rows) {
    for (const std::string& name : row.cells) {
      std::string key = is_vertex_number(name) ? formatted("{}", number_of(name)) : name;
      if (name.size() > 1) std::ranges::transform(key, key.begin(), ascii_lower);
      const std::string& other = spellings.try_emplace(key, name).first->second;
      if (other == name) continue;
      refuse_row(lines, row,
                 formatted("has {}, which could be the vertex {} or another", name, other),
                 "spell each vertex one way, or give them names that differ more");
    }
  }
}

}  // namespace

void require_no_other_format(const EdgeRows& list, const LineReader& lines) {
  if (list.rows.empty()) throw bad_input("{} holds no graph", lines.name());
  const Regex dimacs(R"(p \w+ \d+ \d+)");
  const Regex foreign(R"(^[<*`]|^[[(][^])]*[])],?$|\s(--|->|\[|\{)(\s|$)|^\d+-\d+$)");
  const Regex neighbours(R"(^[^\s,;]+\s*:(\s|$)|^\d+:\d)");
  if (is_matrix(list.rows)) {
    refuse_row(lines, list.rows[0], "is no link, but a row of a matrix", write_links);
  }
  for (const EdgeRow& row : list.rows) {
    if (dimacs.matches(row.text)) {
      refuse_row(lines, row, "begins a graph in the format of DIMACS or PACE",
                 "keep only the two ends of each link");
    }
  }
  for (const EdgeRow& row : list.rows) {
    if (foreign.is_in(row.text)) refuse_row(lines, row, "is no link", write_links);
    if (neighbours.is_in(row.text) && &row != list.rows.data()) {  // the first may be a title
      refuse_row(lines, row, "is no link, but part of an adjacency list", write_links);
    }
  }
}

void require_no_counts(const EdgeRows& list, const LineReader& lines) {
  const RowSpan rows = list.rows;
  if (rows.size() < 2 || !is_numbered(rows) || std::ranges::any_of(rows, &EdgeRow::has_data)) {
    return;
  }
  const RowSpan links(std::ranges::find_if(rows, is_link), rows.end());
  // Numbers that stand alone at the top are counts, unless they list the vertices.
  const std::set<std::string> alone = vertices_in(rows.first(rows.size() - links.size()));
  if (alone.empty() ? may_be_counts(rows[0], rows.subspan(1))
                    : !alone.contains("0") && !std::ranges::includes(alone, vertices_in(links))) {
    refuse_row(lines, rows[0], "could count the vertices or the links",
               "keep only the links, or if it is one, put the header source,target above them");
  }
}

void require_plain_links(const EdgeRows& list, const LineReader& lines) {
  const RowSpan rows = list.rows;
  require_no_counts(list, lines);
  require_weights(list, lines);
  if (!is_numbered(rows) && stands_apart(rows[0], rows.subspan(1))) {
    refuse_row(lines, rows[0], "could be a title or a header, as its names are in no other link",
               title_or_link);
  }
  require_no_lone_name(rows, lines);
}

void require_clear_names(const EdgeRows& list, const LineReader& lines) {
  const RowSpan rows = list.rows;
  if (list.unclear_comment && !is_numbered(rows)) {
    refuse_row(lines, *list.unclear_comment, "could be a comment or a link",
               "put a space after the sign of a comment, or quotes around a name");
  }
  if (!is_numbered(rows) && std::ranges::none_of(rows, is_link)) {
    refuse_row(lines, rows[0], "is no link, nor is any other line", write_links);
  }
  if (may_be_footer(rows)) {
    refuse_row(lines, rows.back(), "could be a total or a closing remark",
               "take it out, or if it is part of the graph, move it up");
  }
  const std::set<std::string> vertices = vertices_in(rows);
  const auto is_several = [&](std::string_view name) {  // of the other vertices
    std::size_t count = 0;
    for (std::string_view part; !(part = take_token(name, " ;,|")).empty(); ++count) {
      if (!vertices.contains(std::string(part))) return false;
    }
    return count > 1;
  };
  for (const EdgeRow& row : rows) {
    if (row.cells[0].empty()) throw lines.error_at(row.line, "a link lacks its first end");
    if (std::ranges::any_of(row.cells, is_several)) {
      refuse_row(lines, row, "has several vertices in one cell", write_links);
    }
  }
  require_one_spelling(rows, lines);
}

}  // namespace stepbase
