#include <algorithm>
#include <tuple>

#include "generator/sets/sweep/sweep.hpp"
#include "puzzles/boards/index/board_index.hpp"

namespace stepbase {
namespace {

// Two boards so far, and their score under the best heights.
struct Candidate {
  int score = INT32_MIN;  // none
  Cells source = 0;
  Cells target = 0;

  [[nodiscard]] bool beats(const Candidate& other) const {
    return std::tie(other.score, source, target) < std::tie(score, other.source, other.target);
  }
};

// The diameter is the greatest score over boards and heights alike, so one candidate for each
// profile, count of pieces and surplus is enough. Later cells add the same bits to any two, so the
// one that is first in the order of spellings stays first.
Candidate hardest_pair(const SweepPlan& plan, int pieces) {
  const int most = std::min<int>(pieces, plan.size() - pieces);
  const auto place = [&](std::size_t profile, int placed, int surplus) {
    return (profile * (pieces + 1) + placed) * (2 * most + 1) + most + surplus;
  };
  std::vector<Candidate> best(place(1, 0, -most));
  best[place(0, 0, 0)].score = 0;
  for (const SweepStep& step : plan) {
    const Cells bit = Cells{1} << (plan.size() - 1 - step.cell);
    std::vector<Candidate> next(place(step.profiles(), 0, -most));
    for (const SweepStep::Way& way : step.ways) {
      for (int placed = 0; placed <= pieces; ++placed) {
        for (int surplus = -most; surplus <= most; ++surplus) {
          const Candidate& before = best[place(way.from, placed, surplus)];
          if (before.score == INT32_MIN) continue;
          for (const auto& [in_source, in_target] : {std::pair{0, 0}, {0, 1}, {1, 0}, {1, 1}}) {
            const int sum = surplus + in_source - in_target;
            if (placed + in_source > pieces || std::abs(sum) > std::min(most, step.most_surplus)) {
              continue;
            }
            const Candidate after{before.score + way.gain(in_source - in_target, sum),
                                  before.source + in_source * bit, before.target + in_target * bit};
            Candidate& held = next[place(way.to, placed + in_source, sum)];
            if (after.beats(held)) held = after;
          }
        }
      }
    }
    best = std::move(next);
  }
  return best[place(0, pieces, 0)];
}

}  // namespace

int diameter_by_sweep(const SweepPlan& plan, int pieces) {
  return hardest_pair(plan, pieces).score;
}

// The pieces that need not move stand on any of the cells where the boards agree.
PairSummary pairs_by_sweep(const BoardSet& set, const SweepPlan& plan,
                           const std::vector<Distribution>& differences) {
  const int cells = static_cast<int>(plan.size());
  const Candidate hardest = hardest_pair(plan, set.pieces());
  PairSummary pairs{{}, set.board(hardest.source).spelling(), set.board(hardest.target).spelling()};
  for (int moved = 0; moved <= std::min(set.pieces(), cells - set.pieces()); ++moved) {
    pairs.steps.add(differences[moved], binomial(cells - 2 * moved, set.pieces() - moved));
  }
  return pairs;
}

}  // namespace stepbase
