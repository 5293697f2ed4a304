// Whether a command's jobs fit the machine, worked out before any of them starts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "generator/tables/job.hpp"

namespace stepbase {

struct Budget {
  static constexpr double program_bytes = 12e6;  // code, stacks and SQLite's caches

  int threads = 1;
  bool may_use_fewer_threads = true;
  double memory = 0;
  double free_disk = 0;
  double journal_bytes = 0;  // at most, for the stored rows that will be written over
  std::optional<Shard> shard{};

  // As many as are allowed, fit and have work; at least one.
  [[nodiscard]] int threads_for(const Cost& cost) const;
  // A line for each job, with its states, memory, disk and time. The peak of the disk is what must
  // be free beforehand.
  [[nodiscard]] std::string estimate(const Jobs& jobs) const;
  // Why the jobs do not fit, and what would.
  [[nodiscard]] std::optional<std::string> objection(const Jobs& jobs) const;
};

}  // namespace stepbase
