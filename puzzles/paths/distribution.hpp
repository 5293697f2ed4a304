#pragma once

#include <string>
#include <vector>

#include "base/count.hpp"

namespace stepbase {

// How many pairs lie at each number of steps. Figures are over the pairs that have a solution.
struct Distribution {
  struct Bar {
    int steps;  // or `unreached`
    Count pairs;
  };

  std::vector<Count> pairs;  // by steps; does not end in 0

  static Distribution of(const std::vector<int>& steps_by_state);

  void add(int steps, Count count);
  void add(const Distribution& other, Count times = 1);

  [[nodiscard]] Count at(int steps) const;  // 0 past the end
  [[nodiscard]] int diameter() const { return static_cast<int>(pairs.size()) - 1; }
  [[nodiscard]] Count total() const;
  [[nodiscard]] std::string sum() const;  // of the steps, in decimal, since it may not fit a Count
  [[nodiscard]] double mean() const;
  [[nodiscard]] double median() const;  // halfway between the middle two, if they differ
  // Every count but zeros, with what is left of `all_pairs` last, as `unreached`.
  [[nodiscard]] std::vector<Bar> bars(Count all_pairs) const;

  bool operator==(const Distribution&) const = default;
};

}  // namespace stepbase
