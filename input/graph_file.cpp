#include "input/graph_file.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include <re2/re2.h>

#include "base/text.hpp"
#include "input/record.hpp"
#include "puzzles/boards/named_graphs.hpp"

namespace stepbase {
namespace {

constexpr std::string_view graph6_header = ">>graph6<<";

// NetworkX's comments, and those of KONECT's files.
std::string_view without_comment(std::string_view line) {
  line = trimmed(line.substr(0, line.find(" #")));
  return line.starts_with('#') || line.starts_with('%') ? "" : line;
}

Graph read_graph6(LineReader& lines) {
  std::optional<Graph> graph;
  lines.for_each([&](std::string_view line) {
    line = without_comment(line);
    if (line.starts_with(graph6_header)) line.remove_prefix(graph6_header.size());
    if (line.empty()) return;
    if (graph) {
      throw bad_input("a second graph; a board is one, so give a file with that line alone");
    }
    graph = graph_from_graph6(line);
  });
  if (!graph) throw bad_input("{} holds no graph", lines.name());
  return *graph;
}

struct EdgeRow {
  std::uint64_t line;
  std::string one;
  std::string other;  // empty for a vertex alone
};

std::optional<double> vertex_number(std::string_view name) {
  static const RE2 number(R"(([-+]?\d+(?:\.\d*)?))");
  double value = 0;
  return RE2::FullMatch(name, number, &value) ? std::optional(value) : std::nullopt;
}

// The columns of a link's ends, if the row names them.
std::optional<std::pair<std::size_t, std::size_t>> ends_in_header(const Record& row) {
  using Ends = std::pair<std::string_view, std::string_view>;
  for (const Ends& ends : {Ends{"source", "target"},
                           {"from", "to"},
                           {"node1", "node2"},
                           {"src", "dst"},
                           {"start", "end"}}) {
    const std::pair columns(row.find({ends.first}), row.find({ends.second}));
    if (columns.first != Record::none && columns.second != Record::none) return columns;
  }
  return std::nullopt;
}

std::vector<EdgeRow> read_edge_rows(LineReader& lines) {
  const RE2 tuples(R"((\([^()]*\))[ \t,;]+(\([^()]*\)).*)");  // as NetworkX names a grid's nodes
  const std::optional<char> declared = declared_separator(lines.peek(0).value_or(""));
  if (declared) lines.next();
  std::vector<EdgeRow> rows;
  std::optional<std::pair<std::size_t, std::size_t>> columns;
  Record record;
  lines.for_each([&](std::string_view whole) {
    const std::string_view line = without_comment(whole.substr(0, whole.find('{')));
    if (rows.size() > 2 * max_graph_links) {
      throw bad_input("the graph is past the limit of {} links", with_commas(max_graph_links));
    }
    if (EdgeRow row{lines.line()}; RE2::FullMatch(line, tuples, &row.one, &row.other)) {
      return rows.push_back(row);
    }
    const char separator = declared.value_or(separator_of(line));
    record.split(line, separator);
    if (record.size() == 0) return;
    if (!columns && (columns = ends_in_header(record))) return rows.clear();  // they were titles
    if (separator == by_spaces && record.size() > 2 && whole.find('{') != std::string_view::npos) {
      throw bad_input("a name seems to hold a space; part the two ends with a comma");
    }
    const auto [one, other] = columns.value_or(std::pair(0, 1));
    if (record[one].empty()) throw bad_input("a link lacks its first end");
    rows.push_back({lines.line(), std::string(record[one]), std::string(record[other])});
  });
  const auto is_numbered = [](const EdgeRow& row) {
    return vertex_number(row.one) && (row.other.empty() || vertex_number(row.other));
  };
  const bool has_other_header = rows.size() > 1 && !vertex_number(rows[0].one) &&
                                !vertex_number(rows[0].other) &&
                                std::all_of(rows.begin() + 1, rows.end(), is_numbered);
  if (has_other_header) rows.erase(rows.begin());
  return rows;
}

Graph read_edge_list(LineReader& lines, const Notes& note) {
  const std::vector<EdgeRow> rows = read_edge_rows(lines);
  std::vector<std::string> names;
  for (const EdgeRow& row : rows) names.insert(names.end(), {row.one, row.other});
  std::erase(names, "");
  if (names.empty()) throw bad_input("{} holds no graph", lines.name());
  const bool are_numbers = std::ranges::all_of(
      names, [](const std::string& name) { return vertex_number(name).has_value(); });
  const auto key_of = [&](const std::string& name) {
    return are_numbers ? formatted("{}", *vertex_number(name)) : name;
  };
  if (are_numbers) {
    std::ranges::stable_sort(
        names, {}, [](const std::string& name) { return std::strtod(name.c_str(), nullptr); });
  }
  std::map<std::string, StateId> vertices;
  std::vector<std::string> firsts;
  for (const std::string& name : names) {
    if (vertices.emplace(key_of(name), vertices.size()).second && firsts.size() < 3) {
      firsts.push_back(excerpt(name));
    }
  }
  Links links;
  for (const EdgeRow& row : rows) {
    if (row.other.empty()) continue;
    links.emplace_back(vertices.at(key_of(row.one)), vertices.at(key_of(row.other)));
    if (links.back().first != links.back().second) continue;
    throw lines.error_at(
        row.line, formatted("a loop: {} is linked to itself, which is no move", excerpt(row.one)));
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

// An edge list does not begin with two lines of one word each.
bool is_graph6(LineReader& lines) {
  if (is_one_of(std::filesystem::path(lines.name()).extension().string(),
                {".g6", ".graph6", ".s6", ".d6"})) {
    return true;
  }
  const RE2 start(R"(>>\w+6<<.*|[:&]?[?-~]+)");
  const auto is_such = [&](std::size_t at) {
    return RE2::FullMatch(trimmed(*lines.peek(at)), start);
  };
  return lines.peek(0) && is_such(0) && (trimmed(lines.peek(1).value_or("")).empty() || is_such(1));
}

}  // namespace

Rule graph_rule(const std::string& name, const TextOptions& options) {
  if (std::optional<Graph> graph = family_graph(name)) return Rule(std::move(*graph), name);
  std::error_code unreadable;
  if (name != "-" && !std::filesystem::exists(name, unreadable) && !unreadable) {
    throw bad_input(
        "there is no graph {}; name a file, or path:N, cycle:N, complete:N, torus:RxC or "
        "hypercube:D",
        excerpt(name));
  }
  LineReader lines(name, options);
  return Rule(is_graph6(lines) ? read_graph6(lines) : read_edge_list(lines, options.note), name);
}

}  // namespace stepbase
