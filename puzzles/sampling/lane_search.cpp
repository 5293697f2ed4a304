#include "puzzles/sampling/lane_search.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/stop.hpp"

namespace stepbase {
namespace {

// A counter for each source, with binary digit d of all of them in one bitset.
class LaneCounters {
 public:
  using Bits = LaneSearch::Bits;

  // Some counter nearly always carries far, so most carries are kept to a few low digits.
  void add(Bits carry) {
    for (Bits& digit : recent_) carry = add_to(digit, carry);
    if (++additions_ == (1 << recent_digits) - 1) settle();
  }

  std::vector<std::uint64_t> counts(std::size_t sources) {
    settle();
    std::vector<std::uint64_t> counts(sources);
    for (std::size_t place = 0; place < digits_.size(); ++place) {
      if (digits_[place].none()) continue;
      for (std::size_t lane = 0; lane < sources; ++lane) {
        counts[lane] |= static_cast<std::uint64_t>(digits_[place][lane]) << place;
      }
    }
    return counts;
  }

 private:
  static constexpr int recent_digits = 5;

  // Returns the carry.
  static Bits add_to(Bits& digit, const Bits& ones) {
    const Bits carry = digit & ones;
    digit ^= ones;
    return carry;
  }

  void settle() {
    for (int first = 0; first < recent_digits; ++first) {
      Bits carry = recent_[first];
      for (int place = first; carry.any(); ++place) carry = add_to(digits_[place], carry);
    }
    recent_ = {};
    additions_ = 0;
  }

  std::array<Bits, recent_digits> recent_{};
  std::array<Bits, 8 * sizeof(StateId)> digits_{};
  int additions_ = 0;
};

}  // namespace

LaneSearch::LaneSearch(const PairGraph& pairs)
    : pairs_(pairs),
      seen_(pairs.graph->size()),
      offered_(seen_.size()),
      parents_(pairs.filter.takes_all() ? 0 : seen_.size()),
      has_offer_((seen_.size() + 63) / 64) {}

void LaneSearch::pass_on() {
  for (const Gain& gain : gains_) {
    const Bits sources = gain.sources;  // a copy, which can stay in registers
    const std::span<const StateId> neighbours = pairs_.graph->neighbours(gain.state);
    if (!parents_.empty()) {
      for (const StateId next : neighbours) {
        parents_[next].several |= offered_[next].sources & sources;
        parents_[next].kept |= gain.kept;
      }
    }
    for (const StateId next : neighbours) {
      offered_[next].sources |= sources;
      has_offer_[next / 64] |= std::uint64_t{1} << next % 64;
    }
  }
}

LaneSearch::Bits LaneSearch::kept_at(StateId state, const Bits& gained) const {
  if (parents_.empty()) return gained;
  const PathFilter& filter = pairs_.filter;
  if (!filter.familiar.empty() && !filter.familiar[state]) return {};
  const Bits kept = gained & parents_[state].kept;
  return filter.only_one ? kept & ~parents_[state].several : kept;
}

void LaneSearch::take_in() {
  gains_.clear();
  for (std::size_t word = 0; word < has_offer_.size(); ++word) {
    for (std::uint64_t& bits = has_offer_[word]; bits != 0; bits &= bits - 1) {
      const StateId state = 64 * word + std::countr_zero(bits);
      const Bits gained = offered_[state].sources & ~seen_[state];
      if (gained.any()) {
        if (seen_[state].none()) reached_.push_back(state);
        seen_[state] |= gained;
        gains_.push_back({gained, kept_at(state, gained), state});
      }
      offered_[state].sources.reset();
      if (!parents_.empty()) parents_[state] = {};
    }
  }
}

// By source, the states that it gained in the last round and that pass the filter.
std::vector<std::uint64_t> LaneSearch::count_kept(std::size_t sources) const {
  LaneCounters targets;
  for (const Gain& gain : gains_) targets.add(gain.kept);
  return targets.counts(sources);
}

std::vector<Distribution> LaneSearch::profiles(std::span<const StateId> sources,
                                               std::int64_t most_steps) {
  for (const StateId state : reached_) seen_[state].reset();
  reached_.assign(sources.begin(), sources.end());
  gains_.clear();
  for (std::size_t lane = 0; lane < sources.size(); ++lane) {
    const Bits own = seen_[sources[lane]].set(lane);
    gains_.push_back({own, own, sources[lane]});
  }

  std::vector<Distribution> profiles(sources.size());
  for (int steps = 0; std::ranges::any_of(gains_, &Gain::has_kept); ++steps) {
    const std::vector<std::uint64_t> counts = count_kept(sources.size());
    for (std::size_t lane = 0; lane < sources.size(); ++lane) {
      profiles[lane].add(steps, counts[lane]);
    }
    if (steps == most_steps) break;
    for (int link = 0; link < pairs_.links_per_step; ++link) {
      stop_if_asked();
      pass_on();
      take_in();
    }
  }
  return profiles;
}

}  // namespace stepbase
