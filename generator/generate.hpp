// The generator's operations on a file. Each waits for any other generator on that file, and
// either publishes all of its work or changes nothing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/tables/job.hpp"

namespace stepbase {

struct GenerateOptions {
  std::string database;
  std::optional<Shard> shard{};
  std::optional<int> threads{};           // default: the usable cores, or as many as fit
  std::optional<std::uint64_t> memory{};  // default: what is available
  bool force = false;
  bool dry_run = false;
  bool quiet = false;
  // For other programs' locks. It is longer after a longer search, which giving up might waste.
  double least_wait_seconds = 60;
  Notes note = ignore_note;
};

// Each returns what to tell the user: what was written, or for a dry run what would be.
std::string generate(const Jobs& jobs, const GenerateOptions& options);
std::string merge(const std::vector<std::string>& shard_paths, const GenerateOptions& options);
// With no names, all the tables.
std::string copy(const std::string& from, const std::vector<std::string>& names,
                 const GenerateOptions& options);
std::string drop(const std::string& name, const GenerateOptions& options);
// Brings the file to the newest format, as any other write does.
std::string upgrade(const GenerateOptions& options);

}  // namespace stepbase
