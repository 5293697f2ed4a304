// Graphs that serve as boards, and their short names.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzles/paths/graph.hpp"

namespace stepbase {

inline constexpr std::size_t max_graph_links = 100'000;

using Links = std::vector<std::pair<StateId, StateId>>;

// A link may be given twice, or both ways. Throws for a loop, or past a board's cells or the links'
// limit.
Graph graph_of(std::uint64_t vertices, const Links& links);

// For messages: "Ash", "Birch", "Cedar".
std::string first_vertices(std::span<const std::string> names);

// path:N, cycle:N, complete:N, torus:RxC or hypercube:D. None if the name begins otherwise.
std::optional<Graph> family_graph(std::string_view name);

// nauty's format, with no header or line end. Decoding throws if it is malformed.
std::string graph6_of(const Graph& graph);
Graph graph_from_graph6(std::string_view text);

}  // namespace stepbase
