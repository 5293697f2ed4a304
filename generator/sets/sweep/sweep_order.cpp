#include "generator/sets/sweep/sweep_order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_set>

namespace stepbase {
namespace {

using CellSet = std::uint64_t;

CellSet only_cell(StateId cell) { return CellSet{1} << cell; }

template <typename Visit>
void for_each_cell(CellSet cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

class OrderSearch {
 public:
  explicit OrderSearch(const Graph& cells)
      : has_two_colours_(two_colouring(cells).has_value()), links_(cells.size()) {
    for (StateId cell = 0; cell < cells.size(); ++cell) {
      apart_.push_back(steps_from(cells, cell));
      for (const StateId next : cells.neighbours(cell)) links_[cell] |= only_cell(next);
    }
  }

  [[nodiscard]] std::vector<StateId> order_of(CellSet region) const {
    constexpr std::size_t beam = 200;
    std::vector<std::vector<Partial>> layers{{{}}};
    while (layers.back()[0].taken != region) {
      std::vector<Partial> next = extended(layers.back(), region);
      std::ranges::sort(next, {},
                        [](const Partial& one) { return std::pair(one.cost, one.taken); });
      next.resize(std::min(next.size(), beam));
      layers.push_back(std::move(next));
    }
    std::vector<StateId> order(layers.size() - 1);
    for (std::size_t size = order.size(), at = 0; size > 0; at = layers[size--][at].parent) {
      order[size - 1] = layers[size][at].last;
    }
    return order;
  }

  [[nodiscard]] double cost_of(const std::vector<StateId>& order) const {
    double cost = 0;
    CellSet taken = 0;
    for (const StateId cell : order) cost += cost_at(taken |= only_cell(cell));
    return cost;
  }

 private:
  struct Partial {
    CellSet taken = 0;
    double cost = 0;
    StateId last = 0;
    std::size_t parent = 0;
  };

  // The layer is sorted, so the first way to a set is the cheapest.
  [[nodiscard]] std::vector<Partial> extended(const std::vector<Partial>& layer,
                                              CellSet region) const {
    std::vector<Partial> next;
    std::unordered_set<CellSet> seen;
    for (std::size_t at = 0; at < layer.size(); ++at) {
      CellSet beside = layer[at].taken == 0 ? region : 0;
      for_each_cell(layer[at].taken, [&](StateId cell) { beside |= links_[cell]; });
      for_each_cell(beside & ~layer[at].taken, [&](StateId cell) {
        const CellSet taken = layer[at].taken | only_cell(cell);
        if (seen.insert(taken).second) {
          next.push_back({taken, layer[at].cost + cost_at(taken), cell, at});
        }
      });
    }
    return next;
  }

  // The states grow far faster than the profiles, so the widest place counts most.
  [[nodiscard]] double cost_at(CellSet taken) const { return std::pow(profiles_of(taken), 3); }

  // At most: each cell of the frontier is tied to the nearest of those before it.
  [[nodiscard]] double profiles_of(CellSet taken) const {
    CellSet left = 0;
    for_each_cell(
        taken, [&](StateId cell) { left |= (links_[cell] & ~taken) != 0 ? only_cell(cell) : 0; });
    std::array<int, 64> nearest;
    nearest.fill(nearest.size());
    double profiles = 1;
    for (StateId last = std::countr_zero(left); left != 0 && (left ^= only_cell(last)) != 0;) {
      StateId best = std::countr_zero(left);
      for_each_cell(left, [&](StateId cell) {
        nearest[cell] = std::min(nearest[cell], apart_[last][cell]);
        if (nearest[cell] < nearest[best]) best = cell;
      });
      profiles *= (has_two_colours_ ? 1 : 2) * nearest[best] + 1;
      last = best;
    }
    return profiles;
  }

  bool has_two_colours_;
  std::vector<CellSet> links_;           // by cell
  std::vector<std::vector<int>> apart_;  // by two cells
};

}  // namespace

std::vector<StateId> sweep_order(const CellGraph& cells) {
  const OrderSearch search(cells.graph);
  std::vector<StateId> order;
  for (const std::vector<StateId>& by_rows : members_of_components(cells.graph)) {
    CellSet region = 0;
    for (const StateId cell : by_rows) region |= only_cell(cell);
    std::vector<StateId> by_columns = by_rows;
    std::ranges::stable_sort(by_columns, {},
                             [&](StateId cell) { return cells.places[cell].column; });
    const std::array orders{by_rows, by_columns, search.order_of(region)};
    const std::vector<StateId>& best = *std::ranges::min_element(
        orders, {}, [&](const std::vector<StateId>& one) { return search.cost_of(one); });
    order.insert(order.end(), best.begin(), best.end());
  }
  return order;
}

}  // namespace stepbase
