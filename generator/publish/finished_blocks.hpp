#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/stopwatch.hpp"
#include "schema/part_file.hpp"

namespace stepbase {

// A run's finished blocks. They are saved to its part file a few times a second, so a run that is
// over sooner than that never pays for one. For one thread at a time.
class FinishedBlocks {
 public:
  static constexpr std::size_t most_unsaved_bytes = 8 << 20;

  // `part` is the file at `path`, if that exists already.
  FinishedBlocks(std::string path, std::unique_ptr<PartFile> part);

  // Those of `blocks` that are not finished.
  std::vector<std::int64_t> missing(const std::string& job,
                                    const std::vector<std::int64_t>& blocks);
  void add(const std::string& job, std::int64_t block, Block records);
  const Block& read(const std::string& job, std::int64_t block, std::int64_t records);
  void save();

  // Drops these jobs' blocks, and the file too unless it holds another's. True if it is gone.
  bool discard(const std::vector<std::string>& jobs);

 private:
  std::string path_;
  std::unique_ptr<PartFile> part_;
  std::map<std::pair<std::string, std::int64_t>, Block> unsaved_;
  std::size_t unsaved_bytes_ = 0;
  Stopwatch since_save_;
  Block last_read_;
};

}  // namespace stepbase
