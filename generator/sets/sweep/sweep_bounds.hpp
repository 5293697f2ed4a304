#pragma once

#include <string_view>
#include <vector>

#include "generator/sets/sweep/sweep_kernel.hpp"
#include "generator/sets/sweep/sweep_plan.hpp"

namespace stepbase {

// What one difference on one cell does to the states with one surplus. A state is the bytes of its
// scores, by profile. For one thread at a time.
class Transition {
 public:
  struct Next {
    std::string_view state;  // valid until the next call
    int gain;                // what was taken off all its scores
  };

  Next apply(std::string_view state);

  int surplus;  // after it; never negative, since a state stands for its mirror image too
  int settled;  // 1 if it cancels one of the surplus, so that one more piece has surely moved

 private:
  friend class SweepBounds;

  const std::vector<std::uint32_t>* mirror_;
  std::vector<Score> matrix_;
  std::vector<Score> before_;
  std::vector<Score> after_;
  std::vector<Score> mirrored_;
};

// How far the cells that are left can favour one profile over another. A profile that lies further
// behind can never win, so raising it to just that far behind changes no answer, and makes many
// states equal: on 5x5, a hundred times fewer are left.
// Immutable once built; safe to share between threads.
class SweepBounds {
 public:
  explicit SweepBounds(SweepPlan plan);
  static double entries_for(const SweepPlan& plan);  // which its time and memory follow

  [[nodiscard]] const SweepPlan& plan() const { return plan_; }
  [[nodiscard]] std::size_t profiles_before(std::size_t step) const {
    return step == 0 ? 1 : plan_[step - 1].profiles();
  }
  [[nodiscard]] int most_surplus_before(std::size_t step) const {
    return step == 0 ? 0 : plan_[step - 1].most_surplus;
  }

  // None if the surplus could then not be cancelled. It includes the raising.
  [[nodiscard]] std::optional<Transition> transition(std::size_t step, int surplus,
                                                     int difference) const;

 private:
  [[nodiscard]] std::vector<Score> floors_before(std::size_t step, int surplus) const;

  SweepPlan plan_;
  // By step and the surplus after it, a matrix: profile `to` may be raised to the score of `from`
  // plus this.
  std::vector<std::vector<std::vector<Score>>> floors_;
};

}  // namespace stepbase
