#include "generator/budget.hpp"

#include <algorithm>
#include <cmath>

#include "generator/publish/finished_blocks.hpp"

namespace stepbase {
namespace {

double memory_for(const Cost& cost, int threads) {
  const double unsaved = std::min<double>(cost.disk_bytes, FinishedBlocks::most_unsaved_bytes);
  return Budget::program_bytes + unsaved + cost.shared_bytes + threads * cost.thread_bytes;
}

double share_of(const Budget& budget) {
  return budget.shard ? 1.0 / static_cast<double>(budget.shard->count) : 1.0;
}

// Until it is published, a table stands both in the part file and in the database. A shard is only
// a part file.
double disk_for(const Budget& budget, const Cost& cost) {
  if (budget.shard) return cost.disk_bytes * share_of(budget);
  return cost.disk_bytes + cost.part_bytes.value_or(cost.disk_bytes);
}

}  // namespace

int Budget::threads_for(const Cost& cost) const {
  int count =
      static_cast<int>(std::min<double>(threads, std::ceil(cost.blocks * share_of(*this)) + 1));
  while (may_use_fewer_threads && count > 1 && memory_for(cost, count) > memory) --count;
  return count;
}

std::string Budget::estimate(const Jobs& jobs) const {
  std::string text;
  double all_disk = journal_bytes;
  for (const auto& job : jobs) {
    const Cost cost = memory_for(job->cost(), 0) <= memory ? job->examined_cost() : job->cost();
    const int count = threads_for(cost);
    const double seconds = cost.serial_seconds + cost.core_seconds * share_of(*this) / count;
    all_disk += disk_for(*this, cost);
    text +=
        formatted("{}: {} states; memory {} on {}; disk {} at the peak, {} kept; time about {}{}\n",
                  job->name(), with_commas(cost.states), size_text(memory_for(cost, count)),
                  counted(count, "thread"), size_text(journal_bytes + disk_for(*this, cost)),
                  size_text(cost.disk_bytes * share_of(*this)), duration_text(seconds),
                  cost.choice.empty() ? "" : "; by " + cost.choice);
  }
  if (jobs.size() > 1) text += formatted("together: disk {} at the peak\n", size_text(all_disk));
  return text;
}

std::optional<std::string> Budget::objection(const Jobs& jobs) const {
  double disk = journal_bytes;
  for (const auto& job : jobs) {
    const Cost cost = job->cost();
    const double needed = memory_for(cost, threads_for(cost));
    const bool lacks_disk = disk + disk_for(*this, cost) > free_disk;
    if (needed <= memory && !lacks_disk) {
      disk += disk_for(*this, cost);
      continue;
    }
    std::vector<std::string> ways;
    const int fewer = Budget{.threads = threads, .memory = memory}.threads_for(cost);
    if (!lacks_disk && memory_for(cost, fewer) <= memory) {
      ways.push_back(formatted("fewer threads (--threads {})", fewer));
    }
    if (const std::optional<Job::Lighter> lighter = job->lighter()) {
      const Cost less = lighter->cost;
      ways.push_back(formatted("{} ({} of memory on one thread, {} of disk)", lighter->option,
                               size_text(memory_for(less, 1)), size_text(less.disk_bytes)));
    }
    constexpr double past_any_machine = 4e12;
    const std::string more_memory =
        needed > past_any_machine ? "a smaller table"
                                  : formatted("--memory {:.0f}M", std::ceil(needed / (1 << 20)));
    ways.push_back(lacks_disk ? "--db on a larger disk" : more_memory);
    return formatted("{} needs {} of {}, and {} is available; try {}", job->name(),
                     size_text(lacks_disk ? disk + disk_for(*this, cost) : needed),
                     lacks_disk ? "disk while it is written" : "memory",
                     size_text(lacks_disk ? free_disk : memory), joined(ways, ", or "));
  }
  return std::nullopt;
}

}  // namespace stepbase
