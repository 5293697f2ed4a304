#include "generator/shard_set.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "generator/tables/table_types.hpp"
#include "schema/layout.hpp"
#include "schema/store.hpp"

namespace stepbase {
namespace {

// What the shards of one command have in common.
using ShardedCommand = std::pair<std::vector<std::string>, std::int64_t>;

std::string text_of(const ShardedCommand& command) {
  return formatted("[{}] in {}", joined(command.first, ", "), counted(command.second, "shard"));
}

// With write access, SQLite undoes the last save of a shard that was killed in the middle of it.
PartFile open_shard(const std::string& path) {
  require_not_foreign(existing_database(path));
  try {
    return {path, Database::Access::write};
  } catch (const Error& error) {
    if (cause_of(error) != Cause::not_a_shard) throw;
    throw bad_input(
        "{} is a finished database, not a shard; `stepbase-gen copy {}` copies its tables", path,
        shell_word(path));
  }
}

class Problems {
 public:
  void add(const Error& error) {
    messages_.emplace_back(error.what());
    if (error.kind() == Error::Kind::storage) kind_ = Error::Kind::storage;
  }

  void throw_if_any() const {
    if (!messages_.empty()) throw Error(kind_, "nothing was merged: " + joined(messages_, "; "));
  }

 private:
  std::vector<std::string> messages_;
  Error::Kind kind_ = Error::Kind::bad_input;
};

}  // namespace

Jobs jobs_of(const PartFile& shard) {
  Jobs jobs;
  for (const std::string& key : shard.jobs()) jobs.push_back(job_from_key(key));
  return jobs;
}

std::string Flaw::text() const {
  return formatted("{} ({})", type == Type::damaged ? "damaged" : "unfinished", detail);
}

std::optional<Flaw> flaw_in(PartFile& shard, const Tasks& tasks) {
  for (const auto& [job, work] : tasks) {
    const std::vector<std::int64_t> blocks = blocks_of(*work, shard.shard());
    const PartFile::Census census = shard.census(job->key());
    if (!census.damaged.empty()) {
      return Flaw{Flaw::Type::damaged,
                  formatted("block {} of {} fails its checksum", census.damaged[0], job->name())};
    }
    if (census.sound != blocks) {
      return Flaw{Flaw::Type::unfinished, formatted("{} of {} of {}", census.sound.size(),
                                                    counted(blocks.size(), "block"), job->name())};
    }
  }
  return std::nullopt;
}

ShardSet::ShardSet(const std::vector<std::string>& paths) {
  Problems problems;
  std::map<ShardedCommand, std::vector<std::string>> by_command;
  for (const std::string& path : paths) {
    try {
      const PartFile shard = open_shard(path);
      by_command[{shard.jobs(), shard.shard().count}].push_back(path);
    } catch (const Error& error) {
      problems.add(error);
    }
  }
  if (by_command.empty()) problems.throw_if_any();

  // The command with the most files is taken to be the one that was meant.
  const auto meant =
      std::ranges::max_element(by_command, {}, [](auto& entry) { return entry.second.size(); });
  for (const auto& [command, files] : by_command) {
    if (command == meant->first) continue;
    problems.add(bad_input("{}: mismatched, from another job, {}, not {}", joined(files, ", "),
                           text_of(command), text_of(meant->first)));
  }
  const std::int64_t count = meant->first.second;
  paths_.resize(count);
  Ranges present;
  Tasks tasks;
  for (const std::string& path : meant->second) {
    try {
      PartFile shard = open_shard(path);
      if (jobs_.empty()) {
        jobs_ = jobs_of(shard);
        tasks = cut(jobs_);
      }
      const std::int64_t index = shard.shard().index;
      if (present.contains(index)) {
        throw bad_input("shard {}/{} is repeated, as {} and {}", index, count, paths_[index - 1],
                        path);
      }
      present.add({index, index});
      paths_[index - 1] = path;
      const std::optional<Flaw> flaw = flaw_in(shard, tasks);
      if (!flaw) continue;
      throw Error(flaw->type == Flaw::Type::damaged ? Error::Kind::storage : Error::Kind::bad_input,
                  formatted("{} is {}: run shard {}/{} again", path, flaw->text(), index, count));
    } catch (const Error& error) {
      problems.add(error);
    }
  }
  if (const Ranges missing = present.missing_from({1, count}); missing.count() > 0) {
    problems.add(bad_input("missing shard {} of {}", missing.text(), count));
  }
  problems.throw_if_any();
}

const Block& ShardSet::read(const std::string& job, std::int64_t block, std::int64_t records) {
  const std::size_t at = block % paths_.size();
  std::unique_ptr<PartFile>& shard = open_[at % open_.size()];
  if (!shard || !shard->shard().owns(block)) {
    shard = std::make_unique<PartFile>(paths_[at], Database::Access::read);
  }
  last_read_.clear();
  return last_read_ = shard->read(job, block, records);
}

}  // namespace stepbase
