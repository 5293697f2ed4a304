#include "puzzles/boards/model/named_graphs.hpp"

#include <algorithm>
#include <bit>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "puzzles/boards/model/board.hpp"

namespace stepbase {
namespace {

constexpr int graph6_zero = '?';  // a byte holds six bits, the highest first, above this
constexpr int graph6_long = '~';  // begins a count of vertices in three such bytes

void require_graph_size(std::uint64_t vertices, std::uint64_t links) {
  if (vertices < 1 || vertices > max_board_cells) {
    throw bad_input("a graph has 1 to {} vertices, not {}", with_commas(max_board_cells),
                    with_commas(vertices));
  }
  if (links > max_graph_links) {
    throw bad_input("the graph is past the limit of {} links", with_commas(max_graph_links));
  }
}

template <typename AreLinked>
Graph graph_where(std::uint64_t vertices, AreLinked are_linked) {
  require_graph_size(vertices, 0);
  Links links;
  for (StateId high = 0; high < vertices; ++high) {
    for (StateId low = 0; low < high; ++low) {
      if (are_linked(low, high)) links.emplace_back(low, high);
    }
    require_graph_size(vertices, links.size());
  }
  return graph_of(vertices, links);
}

}  // namespace

Graph graph_of(std::uint64_t vertices, const Links& links) {
  require_graph_size(vertices, 0);
  std::vector<std::vector<StateId>> neighbours(vertices);
  for (const auto& [one, other] : links) {
    if (one == other) throw bad_input("vertex {} is linked to itself, which is no move", one);
    neighbours.at(one).push_back(other);
    neighbours.at(other).push_back(one);
  }
  Graph graph;
  for (std::vector<StateId>& own : neighbours) {
    std::ranges::sort(own);
    std::ranges::unique_copy(own, std::back_inserter(graph.links));
    graph.end_state();
  }
  require_graph_size(vertices, graph.links.size() / 2);
  return graph;
}

std::string first_vertices(std::span<const std::string> names) {
  std::vector<std::string> quoted;
  for (const std::string& name : names.first(std::min<std::size_t>(names.size(), 3))) {
    quoted.push_back(excerpt(name));
  }
  return joined(quoted, ", ");
}

std::optional<Graph> family_graph(std::string_view name) {
  const std::size_t colon = name.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string_view family = name.substr(0, colon);
  const std::string_view size = name.substr(colon + 1);
  const auto number = [&](std::string_view text, std::int64_t least = 1) -> StateId {
    return parse_number(text, "the size in " + excerpt(name),
                        {least, family == "hypercube" ? 12 : max_board_cells});
  };
  const auto are_beside = [](StateId a, StateId b, StateId around) {
    return (a + 1) % around == b || (b + 1) % around == a;
  };
  if (family == "path") {
    return graph_where(number(size), [](StateId low, StateId high) { return low + 1 == high; });
  }
  if (family == "complete") {
    return graph_where(number(size), [](StateId /*low*/, StateId /*high*/) { return true; });
  }
  if (family == "hypercube") {
    return graph_where(1 << number(size, 0),
                       [](StateId low, StateId high) { return std::has_single_bit(low ^ high); });
  }
  if (family != "cycle" && family != "torus") return std::nullopt;
  const std::size_t times = size.find_first_of("xX");
  if (family == "torus" && times == std::string_view::npos) {
    throw bad_input("a torus is like torus:3x4, not {}", excerpt(name));
  }
  const StateId rows = family == "cycle" ? 1 : number(size.substr(0, times));
  const StateId columns = number(family == "cycle" ? size : size.substr(times + 1));
  return graph_where(std::uint64_t{rows} * columns, [&](StateId low, StateId high) {
    if (low / columns == high / columns) return are_beside(low % columns, high % columns, columns);
    return low % columns == high % columns && are_beside(low / columns, high / columns, rows);
  });
}

// The count of vertices, and then a bit for each pair: 0-1, 0-2, 1-2, 0-3...
std::string graph6_of(const Graph& graph) {
  const std::size_t size = graph.size();
  std::vector<std::size_t> sixes{size};
  if (size >= graph6_long - graph6_zero) {
    sixes = {graph6_long - graph6_zero, size >> 12, size >> 6 & 63, size & 63};
  }
  const std::size_t start = sixes.size();
  sixes.resize(start + (size * (size - 1) / 2 + 5) / 6);
  for (std::size_t high = 0; high < size; ++high) {
    for (const StateId low : graph.neighbours(high)) {
      const std::size_t bit = high * (high - 1) / 2 + low;
      if (low < high) sixes[start + bit / 6] |= 32 >> bit % 6;
    }
  }
  std::string text;
  for (const std::size_t six : sixes) text += static_cast<char>(graph6_zero + six);
  return text;
}

Graph graph_from_graph6(std::string_view text) {
  const bool is_long = text.starts_with(graph6_long);
  const std::size_t start = is_long ? 4 : 1;
  if (text.size() < start || !std::ranges::all_of(text, [](char byte) {
        return byte >= graph6_zero && byte <= graph6_long;
      })) {
    throw bad_input("{} is not graph6; nauty's `copyg -g` converts its other formats",
                    excerpt(text));
  }
  const auto six = [&](std::size_t at) -> std::size_t { return text[at] - graph6_zero; };
  const std::size_t size = is_long ? six(1) << 12 | six(2) << 6 | six(3) : six(0);
  require_graph_size(size, 0);
  if (const std::size_t due = start + (size * (size - 1) / 2 + 5) / 6; text.size() != due) {
    throw bad_input("graph6 with {} vertices has {} characters, not {}", size, due, text.size());
  }
  return graph_where(size, [&](std::size_t low, std::size_t high) {
    const std::size_t bit = high * (high - 1) / 2 + low;
    return (six(start + bit / 6) & 32 >> bit % 6) != 0;
  });
}

}  // namespace stepbase
