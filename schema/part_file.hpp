// A file of finished blocks of work: a shard, or the progress of a run that has not ended.
// It has every table and view of the first format, all empty, so that it can never pass for a
// result.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "schema/manifest.hpp"
#include "schema/sqlite.hpp"

namespace stepbase {

// The result of one block: one or more records, whose meaning is the job's.
using Block = std::vector<std::string>;
inline constexpr std::int64_t all_records = INT64_MAX;

// True if the file has a part's layout, whatever else in it is damaged.
bool is_part_file(const std::string& path);

// A job is known by its key. For one thread at a time.
class PartFile {
 public:
  // Opens a part that exists. Throws if the file is anything else.
  PartFile(const std::string& path, Database::Access access);
  // Opens a part for writing, and makes it if the file is missing or empty.
  PartFile(const std::string& path, Shard shard, const std::vector<std::string>& jobs);

  [[nodiscard]] Shard shard() const { return *manifest_.shard; }
  [[nodiscard]] const std::vector<std::string>& jobs() const { return manifest_.jobs; }

  struct Census {
    std::vector<std::int64_t> sound;  // rising
    std::vector<std::int64_t> damaged;
  };
  // Reads all of a job's blocks, and checks them.
  Census census(const std::string& job);
  // The block's first records. Throws if they are missing or damaged.
  Block read(const std::string& job, std::int64_t block, std::int64_t most);

  // Changes last only once they are committed. Writing a block again replaces it.
  void write(const std::string& job, std::int64_t block, const Block& records);
  void forget(const std::string& job);
  void commit();

 private:
  void load();
  void begin();
  std::optional<Block> read_if_sound(const std::string& job, std::int64_t block, std::int64_t most);

  Database database_;
  Manifest manifest_;
  bool is_changing_ = false;
};

}  // namespace stepbase
