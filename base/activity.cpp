#include "base/activity.hpp"

#include <algorithm>
#include <utility>

namespace stepbase {
namespace {

thread_local ActivityWatch* own_watch = nullptr;

}  // namespace

Activity::Activity(std::string what, std::uint64_t total)
    : Activity(std::move(what), Counts{total, 0}) {}

Activity::Activity(std::string what, Counts counts)
    : what_(std::move(what)),
      counts_(counts),
      watch_(own_watch),
      age_(watch_ == nullptr ? steady_seconds : watch_->clock_) {
  if (watch_ == nullptr) return;
  const std::scoped_lock lock(watch_->turn_);
  watch_->activities_.push_back(this);
}

Activity::~Activity() {
  if (watch_ == nullptr) return;
  const std::scoped_lock lock(watch_->turn_);
  std::erase(watch_->activities_, this);
}

Activity::Report Activity::report() const {
  Report report{what_, age_.seconds()};
  const std::uint64_t added = added_.load(std::memory_order_relaxed);
  const std::uint64_t done = counts_.done + added;
  if (done >= counts_.total) return report;  // whatever is left was not counted
  report.percent = static_cast<int>(100 * done / counts_.total);
  if (added > 0) {
    report.seconds_left =
        report.seconds * static_cast<double>(counts_.total - done) / static_cast<double>(added);
  }
  return report;
}

InputWait::InputWait() {
  if (own_watch != nullptr) own_watch->is_waiting_ = true;
}

InputWait::~InputWait() {
  if (own_watch != nullptr) own_watch->is_waiting_ = false;
}

ActivityWatch::ActivityWatch(Stopwatch::Clock clock) : clock_(clock) { own_watch = this; }

ActivityWatch::~ActivityWatch() { own_watch = nullptr; }

std::optional<Activity::Report> ActivityWatch::latest(double least_seconds) const {
  const std::scoped_lock lock(turn_);
  std::optional<Activity::Report> found;
  for (const Activity* activity : activities_) {
    Activity::Report report = activity->report();
    if (report.seconds >= least_seconds) found = std::move(report);
  }
  return found;
}

}  // namespace stepbase
