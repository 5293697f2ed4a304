#pragma once

#include <memory>
#include <optional>

#include "generator/sets/set_request.hpp"
#include "generator/sets/sweep/sweep.hpp"
#include "generator/tables/job.hpp"

namespace stepbase {

// One sweep, for the sets on some cells that differ only in their count of pieces.
class SharedSweep {
 public:
  // Null if even planning it would pass these limits. The set is the one in which most pieces move.
  static std::shared_ptr<SharedSweep> plan(const BoardSet& widest, double most_seconds,
                                           double most_bytes);
  SharedSweep(SweepPlan plan, int most_moved);

  [[nodiscard]] double bytes() const;
  [[nodiscard]] double core_seconds() const;

  // The first call sweeps, and tells what share of the work is done.
  PairSummary pairs_of(const BoardSet& set, WholeWork::Means means,
                       const std::function<void(double)>& tell);

 private:
  SweepBounds bounds_;
  int most_moved_;
  SweepEstimate estimate_;
  std::optional<std::vector<Distribution>> differences_;
};

// The most pieces that stand differently in two of its boards.
inline int most_moved_in(const BoardSet& set) {
  return std::min(set.pieces(), set.shape().free_cells() - set.pieces());
}

// Finds one set's histogram and hardest pair by the sweep.
class SweepJob final : public Job {
 public:
  // The sweep's time is in the cost of only one of its jobs. `choice` is as in Cost.
  SweepJob(SetRequest request, std::shared_ptr<SharedSweep> sweep, bool bears_time,
           std::string choice);

  [[nodiscard]] std::string name() const override { return request_.name; }
  [[nodiscard]] std::string key() const override { return request_.key(); }
  [[nodiscard]] Cost cost() const override;

  [[nodiscard]] Remainder remaining_work(const Manifest& held, bool force) const override;
  [[nodiscard]] std::unique_ptr<Work> cut() const override;

 private:
  class SweepWork;

  SetRequest request_;
  std::shared_ptr<SharedSweep> sweep_;
  bool bears_time_;
  std::string choice_;
};

}  // namespace stepbase
