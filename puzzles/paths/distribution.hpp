#pragma once

#include <cstdint>
#include <vector>

namespace stepbase {

// How many pairs lie at each number of steps. Figures are over the pairs that have a solution.
struct Distribution {
  struct Bar {
    int steps;  // or `unreached`
    std::uint64_t pairs;
  };

  std::vector<std::uint64_t> pairs;  // by steps; does not end in 0

  static Distribution of(const std::vector<int>& steps_by_state);

  void add(int steps, std::uint64_t count);
  void add(const Distribution& other, std::uint64_t times = 1);

  [[nodiscard]] std::uint64_t at(int steps) const;  // 0 past the end
  [[nodiscard]] int diameter() const { return static_cast<int>(pairs.size()) - 1; }
  [[nodiscard]] std::uint64_t total() const;
  [[nodiscard]] std::uint64_t sum() const;
  [[nodiscard]] double mean() const;
  [[nodiscard]] double median() const;  // halfway between the middle two, if they differ
  // Every count but zeros, with what is left of `all_pairs` last, as `unreached`.
  [[nodiscard]] std::vector<Bar> bars(std::uint64_t all_pairs) const;

  bool operator==(const Distribution&) const = default;
};

}  // namespace stepbase
