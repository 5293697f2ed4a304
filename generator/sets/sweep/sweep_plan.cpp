#include "generator/sets/sweep/sweep_plan.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "generator/sets/sweep/sweep_order.hpp"

namespace stepbase {
namespace {

constexpr std::size_t max_profiles = 1500;

using Heights = std::vector<int>;  // by place in the frontier

// Two cells differ by no more than their distance in the whole graph, and then the heights can be
// completed. With two colours, it is enough that each link climbs or falls by exactly one.
std::vector<int> heights_beside(const Heights& heights, const std::vector<StateId>& frontier,
                                const std::vector<int>& apart, bool has_two_colours) {
  int low = frontier.empty() ? 0 : INT32_MIN;
  int high = frontier.empty() ? 0 : INT32_MAX;
  for (std::size_t at = 0; at < frontier.size(); ++at) {
    low = std::max(low, heights[at] - apart[frontier[at]]);
    high = std::min(high, heights[at] + apart[frontier[at]]);
  }
  std::vector<int> allowed;
  for (int height = low; height <= high; height += has_two_colours ? 2 : 1) {
    allowed.push_back(height);
  }
  return allowed;
}

}  // namespace

std::optional<SweepPlan> plan_sweep(const CellGraph& board, int most_moved) {
  const Graph& cells = board.graph;
  const bool has_two_colours = two_colouring(cells).has_value();
  std::vector<bool> is_taken(cells.size());
  const auto is_closed = [&](StateId cell) {
    return std::ranges::all_of(cells.neighbours(cell),
                               [&](StateId next) { return is_taken[next]; });
  };
  std::vector<StateId> frontier;
  std::vector<Heights> profiles{{}};
  SweepPlan plan;
  for (const StateId cell : sweep_order(board)) {
    const std::vector<int> apart = steps_from(cells, cell);
    is_taken[cell] = true;
    std::vector<StateId> widened = frontier;
    widened.push_back(cell);

    SweepStep& step = plan.emplace_back(SweepStep{cell});
    std::map<Heights, std::uint32_t> numbers;
    std::vector<Heights> next;
    for (std::uint32_t from = 0; from < profiles.size(); ++from) {
      for (const int height : heights_beside(profiles[from], frontier, apart, has_two_colours)) {
        Heights kept;
        for (std::size_t at = 0; at < widened.size(); ++at) {
          if (!is_closed(widened[at])) {
            kept.push_back(at < frontier.size() ? profiles[from][at] : height);
          }
        }
        const int rise = kept.empty() ? 0 : kept[0];
        for (int& own : kept) own -= rise;
        if (numbers.emplace(kept, next.size()).second) next.push_back(kept);
        step.ways.push_back({from, numbers[kept], height, rise});
      }
      if (next.size() > max_profiles) return std::nullopt;
    }
    for (Heights heights : next) {
      for (int& height : heights) height = -height;
      step.mirror.push_back(numbers.at(heights));
    }

    std::array<int, 2> region{};  // its cells that are left, and taken
    for (StateId other = 0; other < cells.size(); ++other) {
      region[is_taken[other] ? 1 : 0] += apart[other] == unreached ? 0 : 1;
    }
    step.most_surplus = std::min({region[0], region[1], most_moved});
    profiles = std::move(next);
    frontier = widened;
    std::erase_if(frontier, is_closed);
  }
  return plan;
}

}  // namespace stepbase
