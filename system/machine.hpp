// What this process may use.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace stepbase {

// What a process's control groups, version 1 or 2, leave to it. `root` stands for "/".
struct GroupLimits {
  explicit GroupLimits(const std::filesystem::path& root = "/");

  std::optional<std::uint64_t> free_memory;
  std::optional<int> cores;
};

// By CPU affinity, control groups and $SLURM_CPUS_PER_TASK.
int usable_cores();
// By free memory, control groups and ulimit.
std::uint64_t usable_memory();

}  // namespace stepbase
