#pragma once

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace stepbase {

// The fewest letters to change, add or remove, between two sequences of them.
template <typename Letters>
int edit_distance(const Letters& a, const Letters& b) {
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const auto& letter : a) {
    int diagonal = row[0]++;
    for (std::size_t at = 1; at <= b.size(); ++at) {
      const int replaced = diagonal + (letter == b[at - 1] ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace stepbase
