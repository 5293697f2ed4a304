#include <algorithm>
#include <cmath>
#include <map>

#include "base/random.hpp"
#include "generator/sets/sweep/sweep.hpp"
#include "puzzles/boards/solve/spelling_set.hpp"

namespace stepbase {
namespace {

// One random difference, as far as the sweep has come.
struct Walker {
  std::string state = std::string(sizeof(Score), '\0');
  int surplus = 0;
  int settled = 0;
};

void walk_on(std::vector<Walker>& walkers, const SweepBounds& bounds, std::size_t step,
             int most_moved, Random& random) {
  const std::uint64_t cells = bounds.plan().size();
  const std::uint64_t changed =
      std::min<std::uint64_t>(5 * most_moved, cells);           // of 3 * cells, for each sign
  std::map<std::pair<int, int>, std::vector<Walker*>> choices;  // by surplus and difference
  for (Walker& walker : walkers) {
    for (bool is_allowed = false; !is_allowed;) {
      const std::uint64_t draw = random.below(3 * cells);
      const int difference = draw < 2 * changed ? 2 * static_cast<int>(draw % 2) - 1 : 0;
      const int surplus = std::abs(walker.surplus + difference);
      is_allowed = surplus <= bounds.plan()[step].most_surplus &&
                   (surplus <= walker.surplus || surplus + walker.settled <= most_moved);
      if (is_allowed) choices[{walker.surplus, difference}].push_back(&walker);
    }
  }
  for (const auto& [choice, takers] : choices) {
    Transition transition = *bounds.transition(step, choice.first, choice.second);
    for (Walker* walker : takers) {
      *walker = {std::string(transition.apply(walker->state).state), transition.surplus,
                 walker->settled + transition.settled};
    }
  }
}

// How many differences of that many cells there are, a mirror image aside.
double differences_on(int cells, int most_moved) {
  double differences = 0;
  for (int filled = 0; filled <= std::min(cells, most_moved); ++filled) {
    for (int emptied = 0; emptied <= std::min(cells - filled, most_moved); ++emptied) {
      differences += static_cast<double>(binomial(cells, filled)) *
                     static_cast<double>(binomial(cells - filled, emptied));
    }
  }
  return (differences + 1) / 2;
}

// Chao's estimate, from the states that were met once and twice, is a lower bound: most states are
// rare. The more walkers were alone, the nearer the truth lies to the number of all differences.
// The powers were fitted to 21 boards and graphs.
double states_among(const std::vector<Walker>& walkers, double differences) {
  SpellingSet states(walkers[0].state.size() + 1);
  std::vector<int> meetings(walkers.size());
  for (const Walker& walker : walkers) {
    ++meetings[states.add(walker.state + static_cast<char>(walker.surplus))];
  }
  const auto once = static_cast<double>(std::ranges::count(meetings, 1));
  const auto twice = static_cast<double>(std::ranges::count(meetings, 2));
  const double least = std::min(differences, states.size() + once * (once - 1) / (2 * (twice + 1)));
  return least * std::pow(differences / least,
                          0.26 * std::pow(once / static_cast<double>(walkers.size()), 0.75));
}

}  // namespace

// Times were measured on the machine of docs/performance.md.
SweepEstimate::SweepEstimate(const SweepBounds& bounds, int most_moved) {
  constexpr double box_share =
      1.0 / 18;                       // of all counts of pieces and distances, in the mean state
  constexpr double entry_bytes = 40;  // its box, its edges and its place in a hash table
  constexpr double steps_held = 2.5;  // two, with some room
  const SweepPlan& plan = bounds.plan();
  const double tally_bytes =
      (plan.size() <= most_narrow_cells ? sizeof(std::uint64_t) : sizeof(Count)) *
      (1 + box_share * most_moved * diameter_by_sweep(plan, most_moved));
  // With few pieces, the walkers miss more.
  const double sparseness = std::max(1.0, static_cast<double>(plan.size()) / (2 * most_moved + 1));
  std::vector<Walker> walkers(4000);
  Random random(1);
  for (std::size_t step = 0; step < plan.size(); ++step) {
    walk_on(walkers, bounds, step, most_moved, random);
    const double differences = differences_on(static_cast<int>(step) + 1, most_moved);
    const double states = std::min(differences, sparseness * states_among(walkers, differences));
    const auto profiles = static_cast<double>(plan[step].profiles());
    bytes = std::max(bytes,
                     steps_held * states * (sizeof(Score) * profiles + entry_bytes + tally_bytes));
    core_seconds.push_back(states * (500e-9 + 0.1e-9 * profiles * profiles + 1.2e-9 * tally_bytes));
  }
}

}  // namespace stepbase
