#pragma once

#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <span>
#include <vector>

namespace stepbase {

// What stands on a cell, unless it is the background.
struct Mark {
  std::uint16_t cell;
  std::uint16_t kind;
};

// By rising cell. No table has more: 17 marks on 34 cells are past 2^31 arrangements.
using Marks = boost::container::static_vector<Mark, 16>;

// How many marks there are of each kind, as the digits of one number.
using Bag = std::uint32_t;

// A run of cells.
struct Stretch {
  std::uint32_t first;
  std::uint32_t cells;

  [[nodiscard]] bool contains(std::uint32_t cell) const { return cell - first < cells; }
};

// Numbers the ways to put a bag's marks on a stretch 0, 1, 2, ...: first by the cells that they
// take, as BoardIndex numbers boards, and then by the order of their kinds, as a dictionary would.
// With a and b on three cells, they run ab. ba. a.b b.a .ab .ba
//
// Those with one kind on one cell stand in the same order, whichever kind it is.
// Immutable once built; safe to share between threads.
class Fillings {
 public:
  // The counts are the full bag's, by kind. No stretch is longer than `most_cells`.
  Fillings(std::vector<int> counts, std::uint32_t most_cells);

  [[nodiscard]] int kinds() const { return static_cast<int>(counts_.size()); }
  [[nodiscard]] Bag full_bag() const { return units_.back() - 1; }
  [[nodiscard]] Bag unit(int kind) const { return units_[kind]; }
  [[nodiscard]] int count(Bag bag, int kind) const { return bag % units_[kind + 1] / units_[kind]; }
  [[nodiscard]] int marks_in(Bag bag) const { return bags_[bag].marks; }
  [[nodiscard]] std::uint32_t ways(Bag bag, Stretch stretch) const {
    return choose(stretch.cells, marks_in(bag)) * bags_[bag].orders;
  }

  struct Numbered {
    Bag bag;
    std::uint32_t number;
  };
  [[nodiscard]] Numbered number_of(std::span<const Mark> marks, Stretch stretch) const {
    Bag bag = 0;
    std::uint32_t cells = 0;
    std::uint32_t order = 0;
    for (std::size_t at = marks.size(); at-- > 0;) {
      bag += units_[marks[at].kind];
      order += orders_before_[bag * counts_.size() + marks[at].kind];
      cells += choose(marks[at].cell - stretch.first, at + 1);
    }
    return {bag, cells * bags_[bag].orders + order};
  }
  // Appends that filling's marks.
  void fill(Numbered filling, Stretch stretch, Marks& marks) const;

 private:
  struct BagFacts {
    int marks;
    std::uint32_t orders;  // of its kinds in a row
  };

  [[nodiscard]] std::uint32_t choose(std::uint32_t cells, std::size_t marks) const {
    return binomials_[marks * (most_cells_ + 1) + cells];
  }

  std::vector<int> counts_;
  std::uint32_t most_cells_;
  std::vector<Bag> units_{1};  // by kind, and then the number of bags
  std::vector<BagFacts> bags_;
  std::vector<std::uint32_t> orders_before_;  // by bag and kind: those that begin with a lower kind
  std::vector<std::uint32_t> binomials_;
};

}  // namespace stepbase
