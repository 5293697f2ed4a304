#include "generator/tables/job.hpp"

#include <numeric>

#include "base/activity.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace stepbase {

Tasks cut(const Jobs& jobs) {
  Tasks tasks;
  for (const auto& job : jobs) {
    const Activity preparing("preparing " + job->name());
    tasks.push_back({job.get(), job->cut()});
  }
  return tasks;
}

std::vector<std::int64_t> blocks_of(const Work& work, Shard shard) {
  std::vector<std::int64_t> blocks = work.blocks();
  std::erase_if(blocks, [&](std::int64_t block) { return !shard.owns(block); });
  return blocks;
}

std::vector<std::int64_t> all_blocks(std::size_t count) {
  std::vector<std::int64_t> blocks(count);
  std::iota(blocks.begin(), blocks.end(), 0);
  return blocks;
}

void require_table_name(const std::string& name) {
  constexpr std::size_t longest = 200;
  if (name == multiples_name) {
    throw bad_input("the name {} is taken; choose another with --name", name);
  }
  if (name.empty() || name.size() > longest || printable(name) != name || trimmed(name) != name) {
    throw bad_input("{} cannot name a table; give --name 1 to {} bytes of printable UTF-8",
                    excerpt(name), longest);
  }
}

void require_goal_name(const std::string& name) {
  require_table_name(name);
  if (BoardSet::named(name)) {
    throw bad_input("the name {} stands for a set; choose another with --name", name);
  }
}

std::string served_remark(const std::string& table) {
  return formatted("the table {} answers for this goal too; give --name to store it as well",
                   table);
}

Error name_taken(const std::string& name, std::string_view by, bool force_replaces) {
  return bad_input("the name {} is taken by {}; choose another with --name, or {}", excerpt(name),
                   by, force_replaces ? "replace it with --force" : "drop that first");
}

}  // namespace stepbase
