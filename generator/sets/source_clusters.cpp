// A board's pull towards a cell is the sum of its pieces' steps to that cell. One move changes each
// pull by at most one, so boards that are close have like pulls. The boards are halved again and
// again, as in a k-d tree, along the pull that varies most among them.
#include "generator/sets/source_clusters.hpp"

#include <algorithm>

#include "generator/search/lane_kernels.hpp"

namespace stepbase {
namespace {

class Pulls {
 public:
  explicit Pulls(const BoardIndex& index) {
    const Graph& cells = index.cells().graph;
    for (StateId cell = 0; cell < cells.size(); ++cell) {
      steps_by_bit_.push_back(steps_from(cells, cell));
      std::ranges::reverse(steps_by_bit_.back());
    }
  }

  [[nodiscard]] std::size_t size() const { return steps_by_bit_.size(); }
  [[nodiscard]] std::int64_t of(Cells board, std::size_t cell) const {
    std::int64_t pull = 0;
    for (; board != 0; board &= board - 1) pull += steps_by_bit_[cell][std::countr_zero(board)];
    return pull;
  }

  // Judged on about a thousand of the boards.
  [[nodiscard]] std::size_t most_varied(std::span<const Cells> boards) const {
    std::vector<std::int64_t> spreads;
    for (std::size_t cell = 0; cell < size(); ++cell) {
      std::int64_t count = 0;
      std::int64_t sum = 0;
      std::int64_t squares = 0;
      for (std::size_t at = 0; at < boards.size(); at += boards.size() / 1000 + 1, ++count) {
        const std::int64_t pull = of(boards[at], cell);
        sum += pull;
        squares += pull * pull;
      }
      spreads.push_back(count * squares - sum * sum);
    }
    return std::ranges::max_element(spreads) - spreads.begin();
  }

 private:
  std::vector<std::vector<int>> steps_by_bit_;  // by cell
};

void halve(const Pulls& pulls, std::span<Cells> boards) {
  if (boards.size() <= lane_count) return;
  {
    const std::size_t cell = pulls.most_varied(boards);
    std::vector<std::pair<std::int64_t, Cells>> order;
    order.reserve(boards.size());
    for (const Cells board : boards) order.emplace_back(pulls.of(board, cell), board);
    std::sort(order.begin(), order.end());
    std::ranges::transform(order, boards.begin(), [](const auto& entry) { return entry.second; });
  }
  const std::size_t half = (boards.size() + lane_count - 1) / lane_count / 2 * lane_count;
  halve(pulls, boards.first(half));
  halve(pulls, boards.subspan(half));
}

}  // namespace

void cluster_sources(const BoardIndex& index, std::span<StateId> boards) {
  std::vector<Cells> cells(boards.size());
  std::ranges::transform(boards, cells.begin(), [&](StateId id) { return index.board_at(id); });
  halve(Pulls(index), cells);
  std::ranges::transform(cells, boards.begin(), [&](Cells board) { return index.id_of(board); });
}

}  // namespace stepbase
