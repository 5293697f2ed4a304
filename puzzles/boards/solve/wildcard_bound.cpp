#include "puzzles/boards/solve/wildcard_bound.hpp"

#include <algorithm>

namespace stepbase {
namespace {

// The least cost of giving each row its own column: the Hungarian method, with shortest augmenting
// paths. There are no fewer columns than rows. O(rows^2 * columns).
template <typename Cost>
int cheapest_assignment(int rows, int columns, Cost cost) {
  struct Choice {
    int price = 0;
    int row = -1;
    int distance = 0;
    int before = -1;  // on the shortest path to it
    bool is_settled = false;
  };
  std::vector<Choice> all(columns);
  for (int new_row = 0; new_row < rows; ++new_row) {
    for (int at = 0; at < columns; ++at) {
      all[at] = {all[at].price, all[at].row, cost(new_row, at) - all[at].price};
    }
    int end = 0;
    while (true) {
      end = std::ranges::min_element(all, {},
                                     [](const Choice& column) {
                                       return column.is_settled ? INT32_MAX : column.distance;
                                     }) -
            all.begin();
      Choice& nearest = all[end];
      if (nearest.row < 0) break;
      nearest.is_settled = true;
      const int base = nearest.distance - cost(nearest.row, end) + nearest.price;
      for (int at = 0; at < columns; ++at) {
        const int distance = base + cost(nearest.row, at) - all[at].price;
        if (all[at].is_settled || distance >= all[at].distance) continue;
        all[at].distance = distance;
        all[at].before = end;
      }
    }
    for (Choice& column : all) {
      column.price += column.is_settled ? column.distance - all[end].distance : 0;
    }
    for (; end >= 0; end = all[end].before) {
      all[end].row = all[end].before < 0 ? new_row : all[all[end].before].row;
    }
  }
  int sum = 0;
  for (int at = 0; at < columns; ++at) sum += all[at].row < 0 ? 0 : cost(all[at].row, at);
  return sum;
}

}  // namespace

WildcardBound::WildcardBound(const Board& target, const CellGraph& cells)
    : offsets_(cells.offsets_in(target)) {
  for (const char symbol : Board::symbols) {
    Wish wish{symbol};
    for (StateId cell = 0; cell < cells.size(); ++cell) {
      if (target.at(cells.places[cell]) != symbol) continue;
      const std::vector<int> steps = stepbase::steps_from(cells.graph, cell);
      wish.steps.emplace_back(steps.begin(), steps.end());
    }
    if (!wish.steps.empty()) wishes_.push_back(std::move(wish));
  }
}

int WildcardBound::steps_for(const Wish& wish, std::string_view spelling) const {
  std::vector<int> cells;
  for (int cell = 0; cell < std::ssize(offsets_); ++cell) {
    if (spelling[offsets_[cell]] == wish.symbol) cells.push_back(cell);
  }
  constexpr int cut_off = 1 << 26;  // more than any assignment within the regions costs
  return cheapest_assignment(std::ssize(wish.steps), std::ssize(cells), [&](int wanted, int piece) {
    const int steps = wish.steps[wanted][cells[piece]];
    return steps == unreached ? cut_off : steps;
  });
}

int WildcardBound::steps_from(std::string_view spelling) {
  int of_pieces = 0;
  int of_empty_cells = 0;
  for (const Wish& wish : wishes_) {
    (wish.symbol == Board::empty ? of_empty_cells : of_pieces) += steps_for(wish, spelling);
  }
  return std::max(of_pieces, of_empty_cells);
}

}  // namespace stepbase
