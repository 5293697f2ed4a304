// One table's work, cut into blocks. Blocks are independent, so they are the unit of threads, of
// checkpoints and of shards.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "generator/publish/edition.hpp"
#include "generator/search/block_search.hpp"
#include "schema/part_file.hpp"

namespace stepbase {

enum class Method { fast, full_bfs };

inline constexpr Names<Method, 2> method_names{
    "method", {{{Method::fast, "fast"}, {Method::full_bfs, "full-bfs"}}}};
inline std::string name_of(Method method) { return std::string(method_names.of(method)); }

// An estimate, made without doing the work. Memory is an upper bound.
struct Cost {
  std::uint64_t states = 0;  // boards, words, or pairs of n and m
  double blocks = 1;
  double shared_bytes = 0;
  double thread_bytes = 0;
  double disk_bytes = 0;
  double core_seconds = 0;
};

// Gives a finished block, or at least its first `records`, valid until the next call.
using ReadBlock = std::function<const Block&(std::int64_t block, std::int64_t records)>;

class Job {
 public:
  virtual ~Job() = default;

  [[nodiscard]] virtual std::string name() const = 0;  // of its table
  // All that decides its blocks, as one line. Jobs with one key may use each other's blocks.
  [[nodiscard]] virtual std::string key() const = 0;
  [[nodiscard]] virtual Cost cost() const = 0;
  // An option that makes it smaller, with that job; or none.
  [[nodiscard]] virtual std::pair<std::string, std::unique_ptr<Job>> lighter() const { return {}; }

  // Leaves out what the file already holds, unless `force`. False if nothing is left to do.
  // Throws if the name belongs to a table that this one may not replace.
  virtual bool plan(const Manifest& held, bool force) = 0;
  virtual std::vector<std::int64_t> blocks() = 0;  // rising

  // After `blocks`, `compute` may be called from many threads, between `prepare` and `release`.
  virtual void prepare() {}
  [[nodiscard]] virtual Block compute(std::int64_t block, BlockSearch& search) const = 0;
  virtual void release() {}

  // Puts the table into the edition, and says what it holds.
  virtual std::string store(const ReadBlock& read, Edition& edition) = 0;
};

using Jobs = std::vector<std::unique_ptr<Job>>;

// 0, 1, ... count - 1
std::vector<std::int64_t> all_blocks(std::size_t count);

// Throws unless the name may be a set's or a dictionary's.
void require_table_name(const std::string& name);
Error name_taken(const std::string& name, std::string_view by, bool force_replaces);

}  // namespace stepbase
