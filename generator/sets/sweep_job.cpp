#include "generator/sets/sweep_job.hpp"

#include <numeric>

#include "schema/tables/sets/set_writer.hpp"

namespace stepbase {

std::shared_ptr<SharedSweep> SharedSweep::plan(const BoardSet& widest, double most_seconds,
                                               double most_bytes) {
  constexpr double seconds_per_entry = 25e-9;  // of the bounds, with the estimate
  std::optional<SweepPlan> plan = plan_sweep(widest.cells(), most_moved_in(widest));
  if (!plan) return nullptr;
  const double entries = SweepBounds::entries_for(*plan);
  if (entries * seconds_per_entry > most_seconds || entries * sizeof(Score) > most_bytes) {
    return nullptr;
  }
  return std::make_shared<SharedSweep>(std::move(*plan), most_moved_in(widest));
}

SharedSweep::SharedSweep(SweepPlan plan, int most_moved)
    : bounds_(std::move(plan)), most_moved_(most_moved), estimate_(bounds_, most_moved) {}

double SharedSweep::bytes() const {
  return SweepBounds::entries_for(bounds_.plan()) * sizeof(Score) + estimate_.bytes;
}

double SharedSweep::core_seconds() const {
  return std::accumulate(estimate_.core_seconds.begin(), estimate_.core_seconds.end(), 0.0);
}

PairSummary SharedSweep::pairs_of(const BoardSet& set, WholeWork::Means means,
                                  const std::function<void(double)>& tell) {
  if (!differences_) {
    differences_ = count_differences(
        {bounds_, most_moved_, means.threads, means.bytes - (bytes() - estimate_.bytes),
         [&](std::size_t step) { tell(estimate_.core_seconds[step] / core_seconds()); }});
  }
  return pairs_by_sweep(set, bounds_.plan(), *differences_);
}

class SweepJob::SweepWork final : public WholeWork {
 public:
  explicit SweepWork(const SweepJob& job) : request_(job.request_), sweep_(*job.sweep_) {}

  void solve(Means means, const TakeProgress& advance) override {
    const auto boards = static_cast<double>(request_.set.boards());
    pairs_ = sweep_.pairs_of(request_.set, means, [&](double share) {
      advance(static_cast<std::uint64_t>(share * boards));
    });
  }

  std::string store(const ReadBlock& /*read*/, Edition& edition) const override {
    SetEntry entry = request_.begin_entry(edition);
    entry.is_swept = true;
    entry.pairs = pairs_;
    put_set(edition.rows(), entry);
    return finish_entry(entry, edition);
  }

 private:
  const SetRequest& request_;
  SharedSweep& sweep_;
  PairSummary pairs_;
};

SweepJob::SweepJob(SetRequest request, std::shared_ptr<SharedSweep> sweep, bool bears_time,
                   std::string choice)
    : request_(std::move(request)),
      sweep_(std::move(sweep)),
      bears_time_(bears_time),
      choice_(std::move(choice)) {}

Cost SweepJob::cost() const {
  constexpr double histogram_bytes = 4000;
  return {.states = request_.set.boards(),
          .blocks = max_set_cells / 2.0,  // a thread takes one surplus
          .shared_bytes = sweep_->bytes(),
          .disk_bytes = histogram_bytes,
          .part_bytes = 0,
          .core_seconds = bears_time_ ? sweep_->core_seconds() : 0,
          .choice = choice_};
}

Job::Remainder SweepJob::remaining_work(const Manifest& held, bool force) const {
  return request_.remainder(std::make_unique<SweepJob>(*this), held, force);
}

std::unique_ptr<Work> SweepJob::cut() const { return std::make_unique<SweepWork>(*this); }

}  // namespace stepbase
