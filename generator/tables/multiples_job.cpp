#include "generator/tables/multiples_job.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "generator/publish/record.hpp"
#include "generator/system/interrupt.hpp"
#include "input/numbers.hpp"
#include "puzzles/multiples/multiple_bfs.hpp"
#include "puzzles/multiples/multiple_search.hpp"
#include "schema/tables/multiples_rows.hpp"

namespace stepbase {
namespace {

constexpr std::string_view multiples_kind = "multiples/1";
constexpr std::int64_t ns_in_block = 50;

}  // namespace

MultiplesJob::MultiplesJob(Range ns, Range ms, Method method)
    : ns_(ns), ms_(ms), method_(method), blocks_(all_blocks((ns.size() - 1) / ns_in_block + 1)) {}

std::string MultiplesJob::key() const {
  return formatted("{} {} {} {}", multiples_kind, ns_.text(), ms_.text(), name_of(method_));
}

std::unique_ptr<Job> MultiplesJob::from_key(std::string_view key) {
  if (take_token(key) != multiples_kind) return nullptr;
  const Range ns = parse_range(take_token(key), "n", {1, max_n});
  const Range ms = parse_range(take_token(key), "m", {1, max_m});
  const Method method = method_names.parse(take_token(key));
  return std::make_unique<MultiplesJob>(ns, ms, method);
}

Range MultiplesJob::ns_of(std::int64_t block) const {
  const std::int64_t first = ns_.first + block * ns_in_block;
  return {first, std::min(first + ns_in_block - 1, ns_.last)};
}

Cost MultiplesJob::cost() const {
  const auto blocks = static_cast<double>(blocks_.size());
  const double ns = std::min<double>(blocks * ns_in_block, ns_.size());
  const auto bfs_bytes = static_cast<double>(multiples_bfs_bytes(ns_.last, ms_));
  const bool is_fast = method_ == Method::fast;
  return {.states = static_cast<std::uint64_t>(ns) * ms_.size(),
          .blocks = blocks,
          .thread_bytes = is_fast ? 16.0 * ns_.last : bfs_bytes,
          .disk_bytes = ns * (28 + 8.5 * ms_.size()),
          .core_seconds = ns * (is_fast ? 15e-6 + 60e-12 * ns_.last : 5e-9 * bfs_bytes)};
}

std::pair<std::string, std::unique_ptr<Job>> MultiplesJob::lighter() const {
  if (method_ == Method::fast) return {};
  return {"--method fast", std::make_unique<MultiplesJob>(ns_, ms_, Method::fast)};
}

bool MultiplesJob::plan(const Manifest& held, bool force) {
  std::erase_if(blocks_, [&](std::int64_t block) {
    for (std::int64_t m = ms_.first; m <= ms_.last; ++m) {
      if (held.multiples.ns[m - 1].missing_from(ns_of(block)).count() > 0) return false;
    }
    return !force;
  });
  return !blocks_.empty();
}

Block MultiplesJob::compute(std::int64_t block, BlockSearch& /*search*/) const {
  RecordWriter cells;
  for (int n = ns_of(block).first; n <= ns_of(block).last; ++n) {
    stop_if_interrupted();
    std::vector<std::optional<Multiple>> by_bfs;
    if (method_ == Method::full_bfs) by_bfs = multiples_by_bfs(n, ms_);
    for (int m = ms_.first; m <= ms_.last; ++m) {
      cells.put_text(cell_of(by_bfs.empty() ? smallest_multiple(n, m) : by_bfs[m - ms_.first], m));
    }
  }
  return {std::move(cells.bytes)};
}

std::string MultiplesJob::store(const ReadBlock& read, Edition& edition) {
  MultiplesEntry& entry = edition.manifest().multiples;
  const MultiplesEntry before = entry;
  std::uint64_t answers = 0;
  for (const std::int64_t block : blocks_) {
    RecordReader cells(read(block, all_records)[0]);
    for (int n = ns_of(block).first; n <= ns_of(block).last; ++n) {
      bool keeps_cells = false;
      for (int m = 1; m <= max_m; ++m) keeps_cells |= !ms_.contains(m) && before.holds(n, m);
      MultiplesRow row =
          keeps_cells ? MultiplesRow::read(edition.database(), before, n) : MultiplesRow{n};
      for (int m = ms_.first; m <= ms_.last; ++m) row.cells[m - 1] = cells.text();
      row.put(edition.rows());
    }
    for (int m = ms_.first; m <= ms_.last; ++m) entry.ns[m - 1].add(ns_of(block));
    answers += ns_of(block).size() * ms_.size();
  }
  const bool is_all_ours = answers == entry.answers() || entry.method == name_of(method_);
  entry.method = is_all_ours ? name_of(method_) : "mixed";
  entry.digest = multiples_digest(edition.database());
  return formatted("multiples (n {}, m {})", ns_.text(), ms_.text());
}

}  // namespace stepbase
