#include "generator/sets/sweep/sweep_bounds.hpp"

#include <algorithm>
#include <cstring>

namespace stepbase {
namespace {

std::size_t padded(std::size_t profiles) {
  return (profiles + scores_in_a_part - 1) / scores_in_a_part * scores_in_a_part;
}

// A negative surplus is mirrored.
std::uint32_t profile_after(const SweepStep& step, const SweepStep::Way& way, int surplus) {
  return surplus < 0 ? step.mirror[way.to] : way.to;
}

}  // namespace

Transition::Next Transition::apply(std::string_view state) {
  std::memcpy(before_.data(), state.data(), state.size());
  const int gain = best_sums(before_, matrix_.data(), after_);
  const Score* scores = after_.data();
  if (surplus == 0) {  // its mirror image has that surplus too, and the lesser stands for both
    for (std::size_t at = 0; at < mirrored_.size(); ++at) mirrored_[at] = after_[(*mirror_)[at]];
    if (std::memcmp(mirrored_.data(), scores, sizeof(Score) * mirrored_.size()) < 0) {
      scores = mirrored_.data();
    }
  }
  return {{reinterpret_cast<const char*>(scores), sizeof(Score) * mirrored_.size()}, gain};
}

SweepBounds::SweepBounds(SweepPlan plan) : plan_(std::move(plan)), floors_(plan_.size()) {
  if (plan_.empty()) return;
  floors_.back() = {{0}};
  for (std::size_t step = plan_.size() - 1; step > 0; --step) {
    for (int surplus = 0; surplus <= most_surplus_before(step); ++surplus) {
      floors_[step - 1].push_back(floors_before(step, surplus));
    }
  }
}

double SweepBounds::entries_for(const SweepPlan& plan) {
  double entries = 0;
  for (const SweepStep& step : plan) {
    entries += (step.most_surplus + 1.0) * step.profiles() * step.profiles();
  }
  return entries;
}

// Whatever the next difference, and whichever way `to` goes on, `from` has a way that keeps up.
std::vector<Score> SweepBounds::floors_before(std::size_t step, int surplus) const {
  const std::size_t profiles = profiles_before(step);
  std::vector<Score> floors(profiles * profiles, -no_score);
  for (const int difference : {-1, 0, 1}) {
    const std::optional<Transition> next = transition(step, surplus, difference);
    for (std::size_t from = 0; next && from < profiles; ++from) {
      const Score* reach = &next->matrix_[from * next->after_.size()];
      for (const SweepStep::Way& way : plan_[step].ways) {
        Score& floor = floors[from * profiles + way.from];
        const int lead = reach[profile_after(plan_[step], way, surplus + difference)] -
                         way.gain(difference, surplus + difference);
        floor = static_cast<Score>(std::min<int>(floor, lead));
      }
    }
  }
  return floors;
}

std::optional<Transition> SweepBounds::transition(std::size_t step, int surplus,
                                                  int difference) const {
  const SweepStep& own = plan_[step];
  const int sum = surplus + difference;
  if (std::abs(sum) > own.most_surplus) return std::nullopt;
  Transition next;
  next.surplus = std::abs(sum);
  next.settled = next.surplus < surplus ? 1 : 0;
  next.mirror_ = &own.mirror;
  next.before_.resize(profiles_before(step));
  next.after_.resize(padded(own.profiles()));
  next.mirrored_.resize(own.profiles());
  next.matrix_.assign(next.before_.size() * next.after_.size(), no_score);
  for (const SweepStep::Way& way : own.ways) {
    const Score* floors =
        &floors_[step][next.surplus][profile_after(own, way, sum) * own.profiles()];
    const auto gain = static_cast<Score>(way.gain(difference, sum));
    Score* row = &next.matrix_[way.from * next.after_.size()];
    for (std::size_t to = 0, end = own.profiles(); to < end; ++to) {
      row[to] = std::max(row[to], static_cast<Score>(gain + floors[to]));
    }
  }
  return next;
}

}  // namespace stepbase
