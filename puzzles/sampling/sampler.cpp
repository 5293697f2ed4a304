// Each source has a weight, no less than the number of its targets that are still free. A draw
// picks a source by weight, and a position below that weight. If a free target stands at that
// position, the pair is taken; either way the weight falls to the true number. So every free pair
// is as likely as any other in each draw, and a source is searched only when it comes up.
#include "puzzles/sampling/sampler.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "base/activity.hpp"
#include "base/random.hpp"
#include "base/stop.hpp"
#include "puzzles/sampling/patience.hpp"

namespace stepbase {
namespace {

// Weights with their running sums, as a Fenwick tree: each operation is O(log states).
class Weights {
 public:
  struct Pick {
    StateId state;
    std::uint64_t position;
  };

  explicit Weights(std::vector<std::uint64_t> weights)
      : weights_(std::move(weights)), sums_(weights_.size() + 1) {
    for (std::size_t at = 1; at < sums_.size(); ++at) {
      total_ += weights_[at - 1];
      sums_[at] += weights_[at - 1];
      if (at + (at & -at) < sums_.size()) sums_[at + (at & -at)] += sums_[at];
    }
  }

  [[nodiscard]] std::uint64_t total() const { return total_; }

  void lower(StateId state, std::uint64_t weight) {
    const std::uint64_t loss = weights_[state] - std::min(weight, weights_[state]);
    weights_[state] -= loss;
    total_ -= loss;
    for (std::size_t at = state + 1; at < sums_.size(); at += at & -at) sums_[at] -= loss;
  }

  [[nodiscard]] Pick find(std::uint64_t position) const {
    std::size_t at = 0;
    for (std::size_t stride = std::bit_floor(sums_.size()); stride > 0; stride /= 2) {
      if (at + stride >= sums_.size() || sums_[at + stride] > position) continue;
      at += stride;
      position -= sums_[at];
    }
    return {static_cast<StateId>(at), position};
  }

 private:
  std::vector<std::uint64_t> weights_;
  std::vector<std::uint64_t> sums_;
  std::uint64_t total_ = 0;
};

class Sampler {
 public:
  Sampler(PairSpace& space, const SampleRequest& request)
      : space_(space),
        request_(request),
        random_(request.seed),
        bounds_(space.bounds()),
        used_(bounds_.size()) {}

  SampledPairs run() {
    const int farthest = last_distance();
    Activity drawing("drawing pairs", request_.number);
    const Ranges scarce = spread_draws(
        request_.steps_up_to(farthest), farthest, request_.number,
        [&](int distance, std::uint64_t number) { return draw(distance, number, drawing); });
    std::stable_sort(pairs_.begin(), pairs_.end(),
                     [](const SampledPair& a, const SampledPair& b) { return a.steps < b.steps; });
    return {pairs_, scarce, given_up_};
  }

 private:
  // The end of the range, or the greatest distance in it that any pair has; below it if none has.
  int last_distance() {
    const Activity measuring("finding the longest distance");
    auto longest = static_cast<int>(request_.steps.first - 1);
    for (StateId state = 0; state < bounds_.size() && longest < request_.steps.last; ++state) {
      stop_if_asked();
      if (bounds_[state] == 0) continue;
      longest =
          std::max(longest, space_.profile(state, {longest + 1, request_.steps.last}).diameter());
    }
    return std::min<std::int64_t>(longest, request_.steps.last);
  }

  [[nodiscard]] bool is_free(StateId source, StateId target) const {
    return !used_[target] && !taken_.contains(std::uint64_t{source} << 32 | target);
  }

  // A source's positions are at first those of all its targets, which needs no list. Once one is
  // found to be taken, they are those of its free targets.
  std::optional<StateId> target_for(Weights::Pick pick, int steps, Weights& weights,
                                    std::vector<bool>& is_listed) {
    const std::optional<StateId> quick =
        is_listed[pick.state] ? std::nullopt : space_.target_at(pick.state, steps, pick.position);
    if (quick && is_free(pick.state, *quick)) return quick;
    is_listed[pick.state] = true;
    std::vector<StateId> targets = space_.targets(pick.state, steps);
    std::erase_if(targets, [&](StateId target) { return !is_free(pick.state, target); });
    const bool is_hit = !quick && pick.position < targets.size();
    weights.lower(pick.state, targets.size() - (is_hit ? 1 : 0));
    return is_hit ? std::optional(targets[pick.position]) : std::nullopt;
  }

  std::uint64_t draw(int steps, std::uint64_t number, Activity& drawing) {
    Weights weights(bounds_);
    std::vector<bool> is_listed(bounds_.size());
    std::uint64_t drawn = 0;
    patience_.renew();
    while (drawn < number && weights.total() > 0) {
      if (patience_.is_lost()) {
        given_up_.add({steps, steps});
        break;
      }
      const Weights::Pick pick = weights.find(random_.below(weights.total()));
      const std::uint64_t most =
          used_[pick.state] ? 0 : space_.profile(pick.state, {steps, steps}).at(steps);
      weights.lower(pick.state, most);
      if (pick.position >= most) continue;

      const std::optional<StateId> found = target_for(pick, steps, weights, is_listed);
      if (!found) continue;
      const StateId target = *found;
      pairs_.push_back({pick.state, target, steps});
      taken_.insert(std::uint64_t{pick.state} << 32 | target);
      for (const auto& [one, other] : space_.twins(pick.state, target)) {
        taken_.insert(std::uint64_t{one} << 32 | other);
      }
      if (request_.no_repeats) used_[pick.state] = used_[target] = true;
      ++drawn;
      drawing.advance();
      patience_.renew();
    }
    return drawn;
  }

  PairSpace& space_;
  const SampleRequest& request_;
  Random random_;
  std::vector<std::uint64_t> bounds_;
  std::vector<bool> used_;
  std::unordered_set<std::uint64_t> taken_;  // each a source, and then a target
  std::vector<SampledPair> pairs_;
  Patience patience_{request_.seconds};
  Ranges given_up_;
};

}  // namespace

std::vector<std::uint64_t> spread(std::uint64_t number, std::size_t places) {
  std::vector<std::uint64_t> shares(places, number / places);
  const std::uint64_t odd = number % places;
  for (std::uint64_t at = 0; at < odd; ++at) {
    ++shares[odd == 1 ? (places - 1) / 2 : at * (places - 1) / (odd - 1)];
  }
  return shares;
}

Ranges spread_draws(Range steps, int farthest, std::uint64_t number, const DrawAtDistance& draw) {
  std::vector<int> open;  // the distances that may have more
  for (std::int64_t distance = steps.first;
       distance <= std::min<std::int64_t>(steps.last, farthest); ++distance) {
    open.push_back(distance);
  }
  while (!open.empty() && number > 0) {
    const std::vector<std::uint64_t> shares = spread(number, open.size());
    // Far pairs are the scarce ones, so they choose their states first.
    for (std::size_t at = open.size(); at-- > 0;) {
      const std::uint64_t drawn = shares[at] == 0 ? 0 : draw(open[at], shares[at]);
      number -= drawn;
      if (drawn < shares[at]) open[at] = unreached;
    }
    std::erase(open, unreached);
  }
  Ranges served;
  for (const int distance : open) served.add({distance, distance});
  return served.missing_from(steps);
}

SampledPairs sample_pairs(PairSpace& space, const SampleRequest& request) {
  return Sampler(space, request).run();
}

}  // namespace stepbase
