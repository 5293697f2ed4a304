#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "generator/tables/job.hpp"

namespace stepbase {

// The jobs whose blocks a shard holds.
Jobs jobs_of(const PartFile& shard);

// Why a shard cannot be merged.
struct Flaw {
  enum class Type { unfinished, damaged };

  [[nodiscard]] std::string text() const;  // "unfinished (3 of 5 blocks of 4x4-8)"

  Type type;
  std::string detail;
};

// None if the shard has every block that it should.
std::optional<Flaw> flaw_in(PartFile& shard, const Tasks& tasks);

// The shards of one command, known to be whole and all there. It keeps only a few open.
class ShardSet {
 public:
  // Throws, naming every shard that is missing, repeated, damaged, unfinished or of another job.
  explicit ShardSet(const std::vector<std::string>& paths);

  [[nodiscard]] const Jobs& jobs() const { return jobs_; }
  const Block& read(const std::string& job, std::int64_t block, std::int64_t records);

 private:
  Jobs jobs_;
  std::vector<std::string> paths_;  // by index - 1
  std::array<std::unique_ptr<PartFile>, 8> open_;
  Block last_read_;
};

}  // namespace stepbase
