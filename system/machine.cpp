#include "system/machine.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "base/text.hpp"

namespace stepbase {
namespace {

using Path = std::filesystem::path;

// The number after `label` in a file of the kernel's, or its token at `position` if there is no
// label. None for "max", "-1" and a missing file.
std::optional<std::uint64_t> number_in(const Path& path, std::string_view label = "",
                                       int position = 0) {
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    std::string_view rest = line;
    if (!label.empty() && take_token(rest) != label) continue;
    while (position-- > 0) take_token(rest);
    const std::string_view token = take_token(rest);
    std::uint64_t number = 0;
    const auto result = std::from_chars(token.data(), token.data() + token.size(), number);
    return result.ec == std::errc() ? std::optional(number) : std::nullopt;
  }
  return std::nullopt;
}

template <typename Number>
void tighten(std::optional<Number>& limit, Number other) {
  limit = std::min(limit.value_or(other), other);
}

void apply_group(const Path& group, GroupLimits& limits) {
  // The page cache counts as use, but gives way, so only anonymous memory is taken off.
  // Above memory.high a process is not killed, but is slowed almost to a stop.
  for (const auto& [file, label] : {std::pair{"memory.max", "anon"},
                                    {"memory.high", "anon"},
                                    {"memory.limit_in_bytes", "total_rss"}}) {
    const std::optional<std::uint64_t> limit = number_in(group / file);
    if (!limit) continue;
    const std::uint64_t used = number_in(group / "memory.stat", label).value_or(0);
    tighten(limits.free_memory, *limit - std::min(used, *limit));
  }
  for (const auto& [quota, period] :
       {std::pair{number_in(group / "cpu.max"), number_in(group / "cpu.max", "", 1)},
        {number_in(group / "cpu.cfs_quota_us"), number_in(group / "cpu.cfs_period_us")}}) {
    if (quota && period > 0U) {
      tighten(limits.cores, static_cast<int>((*quota + *period - 1) / *period));
    }
  }
}

bool lists_controller(std::string_view list, std::string_view controller) {
  while (!list.empty()) {
    if (take_token(list, ",") == controller) return true;
  }
  return false;
}

// Version 2 lists no controllers, and is mounted at `top`. Version 1 has a folder there for each
// list, whose name need not keep the list's order: "cpuacct,cpu" is often in "cpu,cpuacct".
std::vector<Path> mounts_of(std::string_view controllers, const Path& top) {
  if (controllers.empty()) return {top};
  std::vector<Path> mounts;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(top, missing)) {
    const std::string name = entry.path().filename();
    for (const char* controller : {"cpu", "memory"}) {
      if (lists_controller(controllers, controller) && lists_controller(name, controller)) {
        mounts.push_back(entry.path());
      }
    }
  }
  return mounts;
}

}  // namespace

GroupLimits::GroupLimits(const Path& root) {
  std::ifstream memberships(root / "proc/self/cgroup");
  // Each line is "id:controllers:path". A group is held to the limits of those above it.
  for (std::string line; std::getline(memberships, line);) {
    const std::size_t first = line.find(':') + 1;
    const std::size_t second = line.find(':', first);
    const std::string controllers = line.substr(first, second - first);
    for (Path group : mounts_of(controllers, root / "sys/fs/cgroup")) {
      apply_group(group, *this);
      for (const Path& name : Path(line.substr(second + 1)).relative_path()) {
        apply_group(group /= name, *this);
      }
    }
  }
}

namespace {

const GroupLimits& own_group() {
  static const GroupLimits limits;
  return limits;
}

}  // namespace

int usable_cores() {
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                        ? CPU_COUNT(&allowed)
                        : static_cast<int>(std::thread::hardware_concurrency());
  std::optional<int> limit = own_group().cores;
  // Many clusters do not confine a task to its cores, and only tell it how many it has.
  const char* granted = std::getenv("SLURM_CPUS_PER_TASK");
  if (const int count = granted == nullptr ? 0 : std::atoi(granted); count > 0) {
    tighten(limit, count);
  }
  return std::max(1, std::min(cores, limit.value_or(cores)));
}

std::uint64_t usable_memory() {
  std::optional<std::uint64_t> bytes = own_group().free_memory;
  if (const auto kilobytes = number_in("/proc/meminfo", "MemAvailable:")) {
    tighten(bytes, *kilobytes * 1024);
  }
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) tighten<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return bytes.value_or(UINT64_MAX);
}

}  // namespace stepbase
