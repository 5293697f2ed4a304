#include "puzzles/boards/index/fillings.hpp"

#include <algorithm>

namespace stepbase {

Fillings::Fillings(std::vector<int> counts, std::uint32_t most_cells)
    : counts_(std::move(counts)),
      most_cells_(most_cells),
      bags_{{0, 1}},
      orders_before_(counts_.size()) {
  for (const int count : counts_) units_.push_back(units_.back() * (count + 1));
  for (Bag bag = 1; bag <= full_bag(); ++bag) {
    BagFacts facts{0, 0};
    for (int kind = 0; kind < kinds(); ++kind) {
      orders_before_.push_back(facts.orders);
      facts.marks += count(bag, kind);
      if (count(bag, kind) > 0) facts.orders += bags_[bag - unit(kind)].orders;
    }
    bags_.push_back(facts);
  }
  binomials_.assign(most_cells + 1, 1);
  for (int marks = 1; marks <= marks_in(full_bag()); ++marks) {
    binomials_.push_back(0);
    for (std::uint32_t cells = 0; cells < most_cells; ++cells) {
      binomials_.push_back(choose(cells, marks) + choose(cells, marks - 1));
    }
  }
}

void Fillings::fill(Numbered filling, Stretch stretch, Marks& marks) const {
  Bag bag = filling.bag;
  std::uint32_t cells = filling.number / bags_[bag].orders;
  std::uint32_t order = filling.number % bags_[bag].orders;
  const std::size_t held = marks.size();
  marks.resize(held + marks_in(bag));
  for (std::size_t left = marks_in(bag); left > 0; --left) {
    const std::uint32_t* ways = &binomials_[left * (most_cells_ + 1)];
    const auto cell = std::upper_bound(ways, ways + stretch.cells, cells) - ways - 1;
    cells -= ways[cell];
    marks[held + left - 1].cell = stretch.first + cell;
  }
  for (std::size_t at = held; at < marks.size(); ++at) {
    const std::span before(&orders_before_[bag * counts_.size()], counts_.size());
    marks[at].kind =
        std::ranges::count_if(before, [&](std::uint32_t first) { return first <= order; }) - 1;
    order -= before[marks[at].kind];
    bag -= unit(marks[at].kind);
  }
}

}  // namespace stepbase
