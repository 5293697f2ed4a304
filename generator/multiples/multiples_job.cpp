#include "generator/multiples/multiples_job.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "generator/publish/record.hpp"
#include "puzzles/multiples/multiple_bfs.hpp"
#include "puzzles/multiples/multiple_search.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"
#include "system/interrupt.hpp"

namespace stepbase {
namespace {

constexpr std::int64_t ns_in_block = 50;

}  // namespace

class MultiplesJob::MultiplesWork final : public Work {
 public:
  explicit MultiplesWork(const MultiplesJob& job) : job_(job) {}

  [[nodiscard]] std::vector<std::int64_t> blocks() const override { return job_.blocks_; }

  [[nodiscard]] std::vector<Solver> solvers(int threads) const override {
    return std::vector<Solver>(threads, [this](std::int64_t block) { return solve(block); });
  }

  std::string store(const ReadBlock& read, Edition& edition) const override {
    MultiplesEntry entry = edition.manifest().multiples();
    const MultiplesEntry before = entry;
    std::uint64_t answers = 0;
    for (const std::int64_t block : job_.blocks_) {
      RecordReader cells(read(block, all_records)[0]);
      for (int n = job_.ns_of(block).first; n <= job_.ns_of(block).last; ++n) {
        bool keeps_cells = false;
        for (int m = 1; m <= max_m; ++m) keeps_cells |= !job_.ms_.contains(m) && before.holds(n, m);
        MultiplesRow row =
            keeps_cells ? MultiplesRow::read(edition.database(), before, n) : MultiplesRow{n};
        for (int m = job_.ms_.first; m <= job_.ms_.last; ++m) row.cells[m - 1] = cells.text();
        row.put(edition.rows());
      }
      for (int m = job_.ms_.first; m <= job_.ms_.last; ++m) entry.ns[m - 1].add(job_.ns_of(block));
      answers += job_.ns_of(block).size() * job_.ms_.size();
    }
    const bool is_all_ours = answers == entry.answers() || entry.method == name_of(job_.method_);
    entry.method = is_all_ours ? name_of(job_.method_) : "mixed";
    entry.digest = multiples_digest(edition.database());
    edition.manifest().put(entry);
    return formatted("multiples (n {}, m {})", job_.ns_.text(), job_.ms_.text());
  }

 private:
  [[nodiscard]] Block solve(std::int64_t block) const {
    RecordWriter cells;
    for (int n = job_.ns_of(block).first; n <= job_.ns_of(block).last; ++n) {
      stop_if_interrupted();
      std::vector<std::optional<Multiple>> by_bfs;
      if (job_.method_ == Method::full_bfs) by_bfs = multiples_by_bfs(n, job_.ms_);
      for (int m = job_.ms_.first; m <= job_.ms_.last; ++m) {
        cells.put_text(
            cell_of(by_bfs.empty() ? smallest_multiple(n, m) : by_bfs[m - job_.ms_.first]));
      }
    }
    return {std::move(cells.bytes)};
  }

  const MultiplesJob& job_;
};

MultiplesJob::MultiplesJob(Range ns, Range ms, Method method)
    : ns_(ns), ms_(ms), method_(method), blocks_(all_blocks(ns.runs(ns_in_block))) {}

std::string MultiplesJob::key() const {
  return formatted("{} {} {} {}", tag, ns_.text(), ms_.text(), name_of(method_));
}

std::unique_ptr<Job> MultiplesJob::from_key(std::string_view after_tag) {
  const Range ns = parse_range(take_token(after_tag), "n", {1, max_n});
  const Range ms = parse_range(take_token(after_tag), "m", {1, max_m});
  const Method method = method_names.parse(take_token(after_tag));
  return std::make_unique<MultiplesJob>(ns, ms, method);
}

Range MultiplesJob::ns_of(std::int64_t block) const { return ns_.run(block, ns_in_block); }

// Times were measured on the machine of docs/performance.md, and sizes on generated files.
Cost MultiplesJob::cost() const {
  constexpr double row_bytes = 28;  // its key, checksum and header
  constexpr double cell_bytes = 8.5;
  constexpr double bytes_per_remainder = 16;  // in the tables of the search for two digits
  const auto last_n = static_cast<double>(ns_.last);
  const double fast_seconds =
      15e-6 + 60e-12 * last_n;  // for one n: a fixed part, and its remainders
  const auto bfs_bytes = static_cast<double>(multiples_bfs_bytes(ns_.last, ms_));
  const double bfs_seconds = 5e-9 * bfs_bytes;

  const auto blocks = static_cast<double>(blocks_.size());
  const double ns = std::min<double>(blocks * ns_in_block, ns_.size());
  const bool is_fast = method_ == Method::fast;
  return {.states = static_cast<std::uint64_t>(ns) * ms_.size(),
          .blocks = blocks,
          .thread_bytes = is_fast ? bytes_per_remainder * last_n : bfs_bytes,
          .disk_bytes = ns * (row_bytes + cell_bytes * ms_.size()),
          .core_seconds = ns * (is_fast ? fast_seconds : bfs_seconds)};
}

std::optional<Job::Lighter> MultiplesJob::lighter() const {
  if (method_ == Method::fast) return std::nullopt;
  return Lighter{"--method fast", MultiplesJob(ns_, ms_, Method::fast).cost()};
}

Job::Remainder MultiplesJob::remaining_work(const Manifest& held, bool force) const {
  const auto is_held = [&](std::int64_t block) {
    for (std::int64_t m = ms_.first; m <= ms_.last; ++m) {
      if (held.multiples().ns[m - 1].missing_from(ns_of(block)).count() > 0) return false;
    }
    return true;
  };
  auto left = std::make_unique<MultiplesJob>(*this);
  if (!force) std::erase_if(left->blocks_, is_held);
  if (left->blocks_.empty()) return {};
  return {std::move(left)};
}

std::unique_ptr<Work> MultiplesJob::cut() const { return std::make_unique<MultiplesWork>(*this); }

}  // namespace stepbase
