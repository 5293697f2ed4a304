#include "puzzles/boards/model/one_empty_cell.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "puzzles/boards/model/named_graphs.hpp"

namespace stepbase {
namespace {

// Cells that no single cell separates, less the one through which the empty cell enters them. They
// are in the order of a depth-first search, which for a ring is its own.
struct Part {
  StateId entrance;
  std::vector<StateId> cells;
};

// Hopcroft and Tarjan's search for biconnected components.
class PartFinder {
 public:
  PartFinder(const Graph& graph, StateId root)
      : depths(graph.size(), unreached), parents(graph.size()), graph_(graph) {
    visit(root, 0);
  }

  std::vector<int> depths;
  std::vector<StateId> parents;
  std::vector<Part> parts;

 private:
  // Returns the least depth that a link from this cell's subtree reaches.
  int visit(StateId cell, int depth) {
    int least = depths[cell] = depth;
    open_.push_back(cell);
    for (const StateId next : graph_.neighbours(cell)) {
      if (depths[next] != unreached) {
        least = std::min(least, depths[next]);
        continue;
      }
      parents[next] = cell;
      const auto start = std::ssize(open_);
      const int reach = visit(next, depth + 1);
      least = std::min(least, reach);
      if (reach < depth) continue;
      parts.push_back({cell, {open_.begin() + start, open_.end()}});
      open_.resize(start);
    }
    return least;
  }

  const Graph& graph_;
  std::vector<StateId> open_;
};

// The boards have a symbol for each end of the links.
bool is_found_by_search(const Links& links, const std::string& from, const std::string& to) {
  std::set<std::string> seen{from};
  std::vector<std::string> open{from};
  while (!open.empty() && !seen.contains(to)) {
    const std::string board = std::move(open.back());
    open.pop_back();
    for (const auto& [one, other] : links) {
      if (board[one] != Board::empty && board[other] != Board::empty) continue;
      std::string next = board;
      std::swap(next[one], next[other]);
      if (seen.insert(next).second) open.push_back(std::move(next));
    }
  }
  return seen.contains(to);
}

// Sorts the pieces by swapping them, and says whether that took an odd number of swaps.
bool takes_odd_swaps(std::string from, const std::string& to) {
  bool is_odd = false;
  for (std::size_t at = 0; at < from.size(); ++at) {
    if (from[at] == to[at]) continue;
    std::swap(from[at], from[from.find(to[at], at)]);
    is_odd = !is_odd;
  }
  return is_odd;
}

// `from` and `to` are the pieces on its cells.
bool can_order(const Part& part, const std::string& from, const std::string& to, const Graph& graph,
               const std::vector<int>& depths) {
  if (from == to) return true;
  if (!std::ranges::is_permutation(from, to)) return false;

  std::vector<StateId> cells = part.cells;
  cells.push_back(part.entrance);
  std::vector<int> places(graph.size(), -1);
  for (int at = 0; at < std::ssize(cells); ++at) places[cells[at]] = at;
  Links links;
  bool has_two_colours = true;
  for (const StateId cell : cells) {
    for (const StateId next : graph.neighbours(cell)) {
      if (places[next] <= places[cell]) continue;
      links.emplace_back(places[cell], places[next]);
      has_two_colours &= (depths[cell] + depths[next]) % 2 == 1;
    }
  }

  if (links.size() == cells.size()) return (from + from).find(to) != std::string::npos;
  if (cells.size() == 7 && links.size() == 8) {
    return is_found_by_search(links, from + Board::empty, to + Board::empty);
  }
  const bool has_alike_pieces = std::set(from.begin(), from.end()).size() < from.size();
  return !has_two_colours || has_alike_pieces || !takes_odd_swaps(from, to);
}

}  // namespace

bool can_be_rearranged(const std::vector<StateId>& region, const Board& source, const Board& target,
                       const CellGraph& cells) {
  const auto empty_cell_of = [&](const Board& board) {
    return *std::ranges::find(region, Board::empty,
                              [&](StateId cell) { return board.at(cells.places[cell]); });
  };
  const StateId home = empty_cell_of(target);
  const PartFinder found(cells.graph, home);

  std::string moved;  // by cell, with the empty one taken home
  for (const Place place : cells.places) moved += source.at(place);
  for (StateId cell = empty_cell_of(source); cell != home; cell = found.parents[cell]) {
    std::swap(moved[cell], moved[found.parents[cell]]);
  }
  return std::ranges::all_of(found.parts, [&](const Part& part) {
    std::string from;
    std::string to;
    for (const StateId cell : part.cells) {
      from += moved[cell];
      to += target.at(cells.places[cell]);
    }
    return can_order(part, from, to, cells.graph, found.depths);
  });
}

}  // namespace stepbase
