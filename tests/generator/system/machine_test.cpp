#include "system/machine.hpp"

#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

TEST(Machine, TheTightestControlGroupCounts) {
  const Scratch root;
  must(root,
       "mkdir -p proc/self sys/fs/cgroup/job/step && echo 0::/job/step >proc/self/cgroup && cd "
       "sys/fs/cgroup/job && "
       "echo 1000 >memory.max && echo 'anon 100' >memory.stat && echo max >step/memory.max && echo "
       "250000 100000 >cpu.max");
  EXPECT_EQ(GroupLimits(root.path()).free_memory, 900);
  EXPECT_EQ(GroupLimits(root.path()).cores, 3);
  must(root,
       "mkdir -p sys/fs/cgroup/memory/old && echo 4:memory:/old >proc/self/cgroup && echo 500 "
       ">sys/fs/cgroup/memory/old/memory.limit_in_bytes");
  EXPECT_EQ(GroupLimits(root.path()).free_memory, 500);
}

TEST(Machine, TheLowerOfMemoryHighAndMemoryMaxCounts) {
  const Scratch root;
  must(root, "mkdir -p proc/self sys/fs/cgroup/job/step");
  root.write("proc/self/cgroup", "0::/job/step\n");
  root.write("sys/fs/cgroup/job/memory.stat", "anon 100\n");
  const auto free_memory = [&](const std::string& high, const std::string& max) {
    root.write("sys/fs/cgroup/job/memory.high", high + '\n');
    root.write("sys/fs/cgroup/job/memory.max", max + '\n');
    return GroupLimits(root.path()).free_memory;
  };
  EXPECT_EQ(free_memory("600", "max"), 500);
  EXPECT_EQ(free_memory("600", "1000"), 500);
  EXPECT_EQ(free_memory("2000", "1000"), 900);
  EXPECT_EQ(free_memory("50", "max"), 0);
  EXPECT_EQ(free_memory("max", "max"), std::nullopt);
}

TEST(Machine, ASlurmTaskKeepsToItsCores) {
  const Scratch folder;
  const std::string dry_run = " stepbase-gen multiples --dry-run";
  EXPECT_THAT(must(folder, "SLURM_CPUS_PER_TASK=1" + dry_run).out,
              ::testing::HasSubstr("on 1 thread;"));
  EXPECT_THAT(must(folder, "SLURM_CPUS_PER_TASK=1" + dry_run + " --threads 3").out,
              ::testing::HasSubstr("on 3 threads;"));
}

// The limits of a process in the group /job of `controllers`, if /job under `mount` has some.
GroupLimits limits_under(const std::string& mount, const std::string& controllers) {
  const Scratch root;
  const std::string group = "sys/fs/cgroup/" + mount + "/job";
  must(root, "mkdir -p proc/self " + group);
  root.write("proc/self/cgroup", "3:" + controllers + ":/job\n");
  root.write(group + "/cpu.cfs_quota_us", "200000\n");
  root.write(group + "/cpu.cfs_period_us", "100000\n");
  root.write(group + "/memory.limit_in_bytes", "500\n");
  return GroupLimits(root.path());
}

TEST(Machine, ControllersThatShareAMountAreFoundInAnyOrder) {
  for (const char* mount : {"cpu", "cpu,cpuacct", "cpuacct,cpu"}) {
    for (const char* controllers : {"cpu,cpuacct", "cpuacct,cpu", "cpuset,cpu,cpuacct"}) {
      EXPECT_EQ(limits_under(mount, controllers).cores, 2) << controllers << " in " << mount;
    }
  }
  EXPECT_EQ(limits_under("memory,hugetlb", "hugetlb,memory").free_memory, 500);
}

TEST(Machine, AGroupOfTheSameNameUnderAnotherControllerDoesNotCount) {
  EXPECT_EQ(limits_under("cpu", "cpuset").cores, std::nullopt);
  EXPECT_EQ(limits_under("cpu", "cpuacct").cores, std::nullopt);
  EXPECT_EQ(limits_under("memory", "name=systemd").free_memory, std::nullopt);
}

}  // namespace
}  // namespace stepbase::testing
