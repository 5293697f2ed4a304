#include "input/graphs/graph_file.hpp"

#include <filesystem>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "input/graphs/edge_list.hpp"
#include "puzzles/boards/model/named_graphs.hpp"

namespace stepbase {
namespace {

constexpr std::string_view graph6_header = ">>graph6<<";

Graph read_graph6(LineReader& lines) {
  std::optional<Graph> graph;
  lines.for_each([&](std::string_view line) {
    line = trimmed(line);
    if (line.starts_with(graph6_header)) line.remove_prefix(graph6_header.size());
    if (line.empty() || line.starts_with('#')) return;
    if (graph) {
      throw bad_input("a second graph; a board is one, so give a file with that line alone");
    }
    graph = graph_from_graph6(line);
  });
  if (!graph) throw bad_input("{} holds no graph", lines.name());
  return *graph;
}

// An edge list does not begin with two lines of one word each.
bool is_graph6(LineReader& lines) {
  if (is_one_of(std::filesystem::path(lines.name()).extension().string(),
                {".g6", ".graph6", ".s6", ".d6"})) {
    return true;
  }
  const Regex start(R"(>>\w+6<<.*|[:&]?[?-~]+)");
  const auto is_such = [&](std::size_t at) { return start.matches(trimmed(*lines.peek(at))); };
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
  if (is_graph6(lines)) return Rule(read_graph6(lines), name);
  EdgeList list = read_edge_list(lines, options.note);
  return Rule(std::move(list.graph), name, std::move(list.names));
}

}  // namespace stepbase
