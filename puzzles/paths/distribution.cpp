#include "puzzles/paths/distribution.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <numeric>

#include "puzzles/paths/graph.hpp"

namespace stepbase {
namespace {

boost::multiprecision::uint256_t sum_of(const std::vector<Count>& pairs) {
  boost::multiprecision::uint256_t sum = 0;
  for (std::size_t steps = 0; steps < pairs.size(); ++steps) {
    sum += boost::multiprecision::uint256_t(pairs[steps]) * steps;
  }
  return sum;
}

}  // namespace

Distribution Distribution::of(const std::vector<int>& steps_by_state) {
  Distribution distribution;
  for (const int steps : steps_by_state) {
    if (steps != unreached) distribution.add(steps, 1);
  }
  return distribution;
}

void Distribution::add(int steps, Count count) {
  if (count == 0) return;
  if (steps > diameter()) pairs.resize(steps + 1);
  pairs[steps] += count;
}

void Distribution::add(const Distribution& other, Count times) {
  for (int steps = other.diameter(); steps >= 0; --steps) add(steps, other.pairs[steps] * times);
}

Count Distribution::at(int steps) const { return steps > diameter() ? 0 : pairs[steps]; }

Count Distribution::total() const { return std::accumulate(pairs.begin(), pairs.end(), Count{0}); }

std::string Distribution::sum() const { return sum_of(pairs).str(); }

double Distribution::mean() const {
  return pairs.empty() ? 0 : sum_of(pairs).convert_to<double>() / static_cast<double>(total());
}

double Distribution::median() const {
  const auto steps_of_pair = [&](Count rank) {
    int steps = 0;
    for (; steps < diameter() && rank >= pairs[steps]; ++steps) rank -= pairs[steps];
    return steps;
  };
  return (steps_of_pair((total() - 1) / 2) + steps_of_pair(total() / 2)) / 2.0;
}

std::vector<Distribution::Bar> Distribution::bars(Count all_pairs) const {
  std::vector<Bar> bars;
  for (int steps = 0; steps <= diameter(); ++steps) {
    if (pairs[steps] > 0) bars.push_back({steps, pairs[steps]});
  }
  if (all_pairs > total()) bars.push_back({unreached, all_pairs - total()});
  return bars;
}

}  // namespace stepbase
