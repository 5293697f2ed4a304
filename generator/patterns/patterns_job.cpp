#include "generator/patterns/patterns_job.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"

namespace stepbase {
namespace {

class PatternsWork final : public WholeWork {
 public:
  explicit PatternsWork(PatternsEntry entry)
      : entry_(std::move(entry)), set_(PatternSet::of(entry_.goal, entry_.partition)) {}

  void solve(Means means, const TakeProgress& advance) override {
    entry_.histograms = set_->fill(means.threads, advance);
  }

  std::string store(const ReadBlock& /*read*/, Edition& edition) const override {
    PatternsEntry entry = entry_;
    entry.id = edition.make_room_for(entry.name);
    entry.distances_digest = edition.put_chunks(entry.chunks(), set_->filled());
    entry.put_rows(edition.rows());
    edition.manifest().put(entry);
    return formatted("{} ({}: {})", entry.name, counted(entry.partition.size(), "pattern"),
                     joined(entry.partition, ", "));
  }

 private:
  PatternsEntry entry_;
  std::unique_ptr<PatternSet> set_;
};

}  // namespace

PatternsJob::PatternsJob(const Goal& goal, const std::optional<std::string>& name,
                         std::uint64_t bytes)
    : plan_(PatternSet::chosen(goal, static_cast<double>(bytes))),
      name_(name.value_or(goal.standard_name() + "-patterns")),
      is_named_(name.has_value()) {
  require_goal_name(name_);
  if (plan_->table_bytes() > bytes) {
    throw bad_input("no patterns of this goal fit a --size of {}; give more, such as 200M",
                    counted(bytes, "byte"));
  }
}

Cost PatternsJob::cost() const {
  constexpr double huge_page_slack = 8e6;
  const auto bytes = static_cast<double>(plan_->table_bytes());
  return {.states = plan_->entries(),
          .blocks = bytes / 1e5,
          .shared_bytes = plan_->filling_bytes() + huge_page_slack,
          .disk_bytes = Cost::disk_for_a_chunk_byte * bytes,
          .part_bytes = 0,
          .core_seconds = plan_->filling_seconds(),
          .serial_seconds = bytes * 4e-9,
          .choice = "the patterns " + joined(plan_->partition(), ", ")};
}

std::optional<Job::Lighter> PatternsJob::lighter() const {
  const std::uint64_t megabytes = plan_->table_bytes() / 4 >> 20;
  if (megabytes == 0) return std::nullopt;
  return Lighter{formatted("--size {}M", megabytes),
                 PatternsJob(plan_->goal().goal, name_, megabytes << 20).cost()};
}

Job::Remainder PatternsJob::remaining_work(const Manifest& held, bool force) const {
  const Goal& goal = plan_->goal().goal;
  if (const auto* stored = held_as<PatternsEntry>(held, name_)) {
    if (stored->goal != goal || stored->partition != plan_->partition()) {
      return {std::make_unique<PatternsJob>(*this), "the patterns " + stored->rules()};
    }
    if (!force) return {};
    return {std::make_unique<PatternsJob>(*this)};
  }
  for (const PatternsEntry* other : held.all<PatternsEntry>()) {
    if (is_named_ || !GoalMatch::first(goal, other->goal)) continue;
    auto same = std::make_unique<PatternsJob>(*this);
    same->plan_ = PatternSet::of(other->goal, other->partition);
    same->name_ = other->name;
    if (2 * same->plan_->entries() < plan_->entries()) continue;  // it is much weaker
    return {force ? std::move(same) : nullptr, "", served_remark(other->name)};
  }
  return {std::make_unique<PatternsJob>(*this)};
}

std::unique_ptr<Work> PatternsJob::cut() const {
  return std::make_unique<PatternsWork>(
      PatternsEntry{plan_->goal().goal, name_, plan_->partition()});
}

}  // namespace stepbase
