// One table's work, cut into blocks. Blocks are independent, so they are the unit of threads, of
// checkpoints and of shards. Each stage makes the next:
//
//   Job      what was asked for; cheap enough to plan and to price
//   Work     the job cut into blocks, which it can store once they are finished
//   Solver   what one thread needs to finish blocks; the memory of a search lives and ends with it
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "generator/publish/edition.hpp"
#include "schema/part_file.hpp"

namespace stepbase {

enum class Method { fast, full_bfs };

inline constexpr Names<Method, 2> method_names{
    "method", {{{Method::fast, "fast"}, {Method::full_bfs, "full-bfs"}}}};
inline std::string name_of(Method method) { return std::string(method_names.of(method)); }

// An estimate, made without doing the work. Memory is an upper bound, or is checked as it is taken.
struct Cost {
  static constexpr double disk_for_a_chunk_byte = 1.03;  // a page of 4,096 holds a chunk of 4,000

  std::uint64_t states = 0;  // boards, words, or pairs of n and m
  double blocks = 1;
  double shared_bytes = 0;
  double thread_bytes = 0;
  double disk_bytes = 0;
  std::optional<double> part_bytes{};  // of its finished blocks, if they are not the table's size
  double core_seconds = 0;
  double serial_seconds = 0;  // that more threads do not shorten
  std::string choice{};       // the search that was chosen, if there were several
};

// Gives a finished block, or at least its first `records`, valid until the next call.
using ReadBlock = std::function<const Block&(std::int64_t block, std::int64_t records)>;

// Finishes a block. For one thread at a time, and its work must outlive it.
using Solver = std::function<Block(std::int64_t block)>;

class Work {
 public:
  virtual ~Work() = default;

  [[nodiscard]] virtual std::vector<std::int64_t> blocks() const = 0;  // rising
  [[nodiscard]] virtual std::vector<Solver> solvers(int threads) const = 0;
  // Puts the table into the edition, and says what it holds.
  virtual std::string store(const ReadBlock& read, Edition& edition) const = 0;
};

// Work that is one search, and so has no blocks: it cannot be resumed or sharded.
class WholeWork : public Work {
 public:
  struct Means {
    int threads;
    double bytes;
  };
  // Is told of each advance, in parts of the job's `states`.
  using TakeProgress = std::function<void(std::uint64_t states)>;

  [[nodiscard]] std::vector<std::int64_t> blocks() const final { return {}; }
  [[nodiscard]] std::vector<Solver> solvers(int /*threads*/) const final { return {}; }
  virtual void solve(Means means, const TakeProgress& advance) = 0;
};

class Job {
 public:
  struct Lighter {
    std::string option;
    Cost cost;
  };

  // What is left of a job, given what a file holds.
  struct Remainder {
    std::unique_ptr<Job> job{};  // null if there is nothing to do
    std::string replaced{};      // the different table that has its name, such as "the goal 12/30"
    std::string remark{};        // for a note, if the job is not just as it was asked for
  };

  virtual ~Job() = default;

  [[nodiscard]] virtual std::string name() const = 0;  // of its table
  // All that decides its blocks, as one line. Jobs with one key may use each other's blocks.
  [[nodiscard]] virtual std::string key() const = 0;
  [[nodiscard]] virtual Cost cost() const = 0;
  // The same with a better time, for a job whose time shows only once it is prepared. That may take
  // the memory of `cost`.
  [[nodiscard]] virtual Cost examined_cost() const { return cost(); }
  // An option that would make it smaller.
  [[nodiscard]] virtual std::optional<Lighter> lighter() const { return std::nullopt; }

  // With `force`, what the file holds is redone, with all the parts that it had. Throws if the name
  // belongs to another type of table.
  [[nodiscard]] virtual Remainder remaining_work(const Manifest& held, bool force) const = 0;
  // The job must outlive its work.
  [[nodiscard]] virtual std::unique_ptr<Work> cut() const = 0;
};

using Jobs = std::vector<std::unique_ptr<Job>>;

struct Task {
  const Job* job;
  std::unique_ptr<Work> work;
};
using Tasks = std::vector<Task>;

Tasks cut(const Jobs& jobs);

// Those of the work's blocks that fall to a shard.
std::vector<std::int64_t> blocks_of(const Work& work, Shard shard);

// Solvers that call solve(block, scratch), each with a Scratch that it keeps from block to block.
template <typename Scratch, typename Solve>
std::vector<Solver> solvers_with(int threads, Solve solve) {
  std::vector<Solver> solvers(threads);
  for (Solver& solver : solvers) {
    solver = [solve, scratch = std::make_shared<Scratch>()](std::int64_t block) {
      return solve(block, *scratch);
    };
  }
  return solvers;
}

// 0, 1, ... count - 1
std::vector<std::int64_t> all_blocks(std::size_t count);

// Throws unless the name may be a table's.
void require_table_name(const std::string& name);
void require_goal_name(const std::string& name);  // which may not be a set's, such as 3x4-6
Error name_taken(const std::string& name, std::string_view by, bool force_replaces);

// For a job whose goal another table serves, and that was given no name.
std::string served_remark(const std::string& table);

// The file's table of that name, or null. Throws if it is of another type.
template <typename Entry>
const Entry* held_as(const Manifest& held, const std::string& name) {
  const TableEntry* table = held.named(name);
  if (table == nullptr || std::holds_alternative<Entry>(*table)) return std::get_if<Entry>(table);
  throw name_taken(name, std::visit([](const auto& entry) { return entry.noun; }, *table), false);
}

}  // namespace stepbase
