#include "puzzles/boards/patterns/pattern_columns.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace stepbase {

double orders_of(std::string_view pieces) {
  double orders = 1;
  for (int at = 0, alike = 0; at < std::ssize(pieces); ++at) {
    alike = at > 0 && pieces[at] == pieces[at - 1] ? alike + 1 : 1;
    orders = orders * (at + 1) / alike;
  }
  return std::round(orders);
}

double PatternColumns::bytes_for(std::string_view pieces, int most_passed) {
  const int count = static_cast<int>(pieces.size());
  const int passed = std::min(most_passed, count - 1);
  return sizeof(PatternColumn) * orders_of(pieces) * (1 + passed * (2 * count - passed - 1));
}

PatternColumns::PatternColumns(std::string pieces, int most_passed)
    : pieces_(std::move(pieces)),
      size_(static_cast<std::uint32_t>(orders_of(pieces_))),
      columns_(static_cast<std::size_t>(bytes_for(pieces_, most_passed)) / sizeof(PatternColumn)),
      starts_(pieces_.size() * pieces_.size()) {
  std::iota(columns_.begin(), columns_.begin() + size_, 0);
  const std::vector<std::vector<PatternColumn>> swapped = swaps();
  const int count = static_cast<int>(pieces_.size());
  std::uint32_t end = size_;
  // To go one place farther is to swap with one more neighbour.
  for (int from = 0; from < count; ++from) {
    for (const int way : {-1, 1}) {
      for (int to = from + way; to >= 0 && to < count && std::abs(to - from) <= most_passed;
           to += way) {
        const PatternColumn* nearer = shifted(from, to - way);
        const PatternColumn* swap = swapped[std::min(to, to - way)].data();
        starts_[from * count + to] = end;
        for (std::uint32_t column = 0; column < size_; ++column) {
          columns_[end++] = swap[nearer[column]];
        }
      }
    }
  }
}

// By place and column: the column with the pieces at that place and the next swapped. A swap keeps
// the sorting of the orders that have x and then y there, so the nth of them pairs with the nth of
// those that have y and then x, which never comes before it.
std::vector<std::vector<PatternColumn>> PatternColumns::swaps() const {
  std::string order;  // with the kinds numbered from 0
  for (std::size_t at = 0; at < pieces_.size(); ++at) {
    order +=
        static_cast<char>(at == 0 ? 0 : order.back() + (pieces_[at] != pieces_[at - 1] ? 1 : 0));
  }
  const std::size_t kinds = order.back() + 1;
  struct Unpaired {
    std::vector<PatternColumn> columns;
    std::size_t next = 0;
  };
  std::vector<Unpaired> unpaired(order.size() * kinds * kinds);
  std::vector swapped(order.size() - 1, std::vector<PatternColumn>(size_));
  for (std::uint32_t column = 0; column < size_; ++column) {
    for (std::size_t at = 0; at + 1 < order.size(); ++at) {
      const auto [low, high] = std::minmax(order[at], order[at + 1]);
      Unpaired& alike = unpaired[(at * kinds + low) * kinds + high];
      if (order[at] <= order[at + 1]) alike.columns.push_back(column);
      if (order[at] < order[at + 1]) continue;
      const PatternColumn other = alike.columns[alike.next++];
      swapped[at][column] = other;
      swapped[at][other] = column;
    }
    std::next_permutation(order.begin(), order.end());
  }
  return swapped;
}

// Of the orders that share the pieces so far, each piece that is left begins an equal share.
PatternColumn PatternColumns::column_of(std::string_view order) const {
  std::uint32_t column = 0;
  std::uint32_t orders = size_;
  for (; !order.empty(); order.remove_prefix(1)) {
    const auto smaller = std::ranges::count_if(order, [&](char piece) { return piece < order[0]; });
    column += orders * smaller / order.size();
    orders = orders * std::ranges::count(order, order[0]) / order.size();
  }
  return column;
}

}  // namespace stepbase
