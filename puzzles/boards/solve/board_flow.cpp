#include "puzzles/boards/solve/board_flow.hpp"

#include <lemon/network_simplex.h>
#include <lemon/static_graph.h>

#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace stepbase {
namespace {

using Digraph = lemon::StaticDigraph;
using Arcs = std::vector<std::pair<int, int>>;  // sorted by their first cells

}  // namespace

struct BoardFlow::Solver {
  struct Network : Digraph {
    Network(int cells, const Arcs& arcs) { build(cells, arcs.begin(), arcs.end()); }
  };

  Solver(int cells, const Arcs& arcs) : network(cells, arcs), supplies(network), simplex(network) {}

  Network network;
  Digraph::NodeMap<int> supplies;
  lemon::NetworkSimplex<Digraph> simplex;  // every arc costs 1 and has no bound, by default
};

BoardFlow::BoardFlow(CellGraph cells) : cells_(std::move(cells)) {
  const Graph& graph = cells_.graph;
  Arcs arcs;
  for (StateId cell = 0; cell < graph.size(); ++cell) {
    for (const StateId next : graph.neighbours(cell)) {
      arcs.emplace_back(cell, next);
      const auto back = graph.neighbours(next);
      opposite_.push_back(graph.starts[next] + (std::ranges::find(back, cell) - back.begin()));
    }
  }
  solver_ = std::make_unique<Solver>(graph.size(), arcs);
  flow_.resize(arcs.size());
  levels_.resize(graph.size());
  supplies_.resize(graph.size());
}

BoardFlow::~BoardFlow() = default;

std::vector<int> BoardFlow::supplies(const Board& source, const Board& target) const {
  std::vector<int> supplies;
  supplies.reserve(cells_.places.size());
  const auto pieces_at = [](const Board& board, Place place) {
    return Board::is_piece(board.at(place)) ? 1 : 0;
  };
  for (const Place place : cells_.places) {
    supplies.push_back(pieces_at(source, place) - pieces_at(target, place));
  }
  return supplies;
}

std::optional<int> BoardFlow::solve(std::vector<int> supplies) {
  if (supplies.empty()) return 0;  // only walls, which LEMON calls infeasible
  auto& simplex = solver_->simplex;
  for (int cell = 0; cell < std::ssize(supplies); ++cell) {
    solver_->supplies[Digraph::node(cell)] = supplies[cell];
  }
  if (simplex.supplyMap(solver_->supplies).run() != lemon::NetworkSimplex<Digraph>::OPTIMAL) {
    return std::nullopt;
  }
  supplies_ = std::move(supplies);
  for (int cell = 0; cell < std::ssize(levels_); ++cell) {
    levels_[cell] = simplex.potential(Digraph::node(cell));
  }
  for (int link = 0; link < std::ssize(flow_); ++link) {
    flow_[link] = simplex.flow(Digraph::arc(link));
  }
  return simplex.totalCost();
}

std::optional<int> BoardFlow::steps(const Board& source, const Board& target) {
  return solve(supplies(source, target));
}

std::vector<Move> BoardFlow::solution(const Board& source, const Board& target) {
  const std::size_t length = steps(source, target).value_or(0);
  const Graph& graph = cells_.graph;
  std::vector<int> left = flow_;
  std::vector<bool> filled;
  for (const Place place : cells_.places) filled.push_back(Board::is_piece(source.at(place)));
  std::vector<Move> moves;
  while (moves.size() < length) {
    for (StateId start = 0; start < graph.size(); ++start) {
      // Each piece goes as far as it can, which reads better than many pieces taking turns.
      StateId cell = start;
      for (Link link = graph.starts[cell]; filled[cell] && link < graph.starts[cell + 1];) {
        const StateId next = graph.links[link];
        if (left[link] == 0 || filled[next]) {
          ++link;
          continue;
        }
        --left[link];
        moves.push_back({cells_.places[cell], cells_.places[next]});
        filled[cell] = false;
        filled[next] = true;
        cell = next;
        link = graph.starts[cell];
      }
    }
  }
  return moves;
}

// Whether a unit can go along the link with the flow staying cheapest: up one level, or back
// against flow that came up.
bool BoardFlow::is_free(StateId cell, Link link) const {
  return levels_[cells_.graph.links[link]] == levels_[cell] + 1 || flow_[opposite_[link]] > 0;
}

// Bends the last flow to other supplies along free links, as far as that is possible.
bool BoardFlow::reroute(const std::vector<int>& supplies) {
  const Graph& graph = cells_.graph;
  constexpr Link unseen = -1;
  std::vector<Link> came_by;
  std::vector<StateId> queue;
  for (StateId start = 0; start < graph.size(); ++start) {
    while (supplies_[start] < supplies[start]) {
      came_by.assign(graph.size(), unseen);
      queue.assign(1, start);
      std::size_t head = 0;
      for (; supplies_[queue[head]] <= supplies[queue[head]]; ++head) {
        const StateId cell = queue[head];
        for (Link link = graph.starts[cell]; link < graph.starts[cell + 1]; ++link) {
          if (came_by[graph.links[link]] != unseen || !is_free(cell, link)) continue;
          came_by[graph.links[link]] = link;
          queue.push_back(graph.links[link]);
        }
        if (head + 1 == queue.size()) return false;
      }
      ++supplies_[start];
      --supplies_[queue[head]];
      for (StateId cell = queue[head]; cell != start;) {
        const Link back = opposite_[came_by[cell]];
        if (flow_[back] > 0) {
          --flow_[back];
        } else {
          ++flow_[came_by[cell]];
        }
        cell = graph.links[back];
      }
    }
  }
  return true;
}

// Cells get one number if free links lead from each to the other.
std::vector<StateId> BoardFlow::free_regions() const {
  const Graph& graph = cells_.graph;
  std::vector<std::pair<StateId, StateId>> free_links;
  free_links.reserve(graph.links.size());
  for (StateId cell = 0; cell < graph.size(); ++cell) {
    for (Link link = graph.starts[cell]; link < graph.starts[cell + 1]; ++link) {
      if (is_free(cell, link)) free_links.emplace_back(cell, graph.links[link]);
    }
  }
  const boost::compressed_sparse_row_graph<boost::directedS> free(
      boost::edges_are_sorted, free_links.begin(), free_links.end(), graph.size());
  std::vector<StateId> regions(graph.size());
  boost::strong_components(
      free, boost::make_iterator_property_map(regions.begin(), get(boost::vertex_index, free)));
  return regions;
}

// Whether some cheapest flow uses the link: it climbs a level, and lies on a cycle of free links.
bool BoardFlow::is_used(const std::vector<StateId>& regions, CellLink link) const {
  return levels_[link.to] == levels_[link.from] + 1 && regions[link.to] == regions[link.from];
}

// A move begins a shortest solution exactly if some cheapest flow uses its link.
std::vector<Move> BoardFlow::closer_moves(const Board& source, const Board& target) {
  std::vector<int> wanted = supplies(source, target);
  if (!reroute(wanted) && !solve(std::move(wanted))) return {};
  const std::vector<StateId> regions = free_regions();
  return cells_.moves_where(source, [&](StateId from, StateId to) {
    return is_used(regions, {from, to});
  });
}

std::string BoardFlow::count(const Board& source, const Board& target) {
  const std::optional<int> length = steps(source, target);
  return length ? count_board_solutions(cells_, solution_links(), source, target, *length) : "0";
}

// Every link that a piece takes in some shortest solution of the last pair.
std::vector<CellLink> BoardFlow::solution_links() const {
  std::vector<CellLink> links;
  const std::vector<StateId> regions = free_regions();
  for (StateId from = 0; from < cells_.size(); ++from) {
    for (const StateId to : cells_.graph.neighbours(from)) {
      if (is_used(regions, {from, to})) links.push_back({from, to});
    }
  }
  return links;
}

}  // namespace stepbase
