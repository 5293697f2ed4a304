#include <algorithm>

#include "base/format.hpp"
#include "base/random.hpp"
#include "generator/tables/table_types.hpp"
#include "puzzles/multiples/multiple_bfs.hpp"
#include "puzzles/multiples/multiple_search.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

constexpr int last_proved_n = 1000;
constexpr std::uint64_t searched_sample = 2000;
// Above the proved range, the BFS is affordable only for few digits and few n.
constexpr std::uint64_t bfs_sample = 8;
constexpr int last_sampled_bfs_m = 2;

// Compares the row's cells up to `last_m` with the BFS, and any others with the fast search.
void compare_row(const Verification& verification, const MultiplesRow& row, int last_m) {
  while (last_m > 0 && !row.cells[last_m - 1]) --last_m;
  std::vector<std::optional<Multiple>> answers;
  if (last_m > 0) answers = multiples_by_bfs(row.n, {1, last_m});
  for (int m = 1; m <= max_m; ++m) {
    if (!row.cells[m - 1]) continue;
    const std::string due = cell_of(m <= last_m ? answers[m - 1] : smallest_multiple(row.n, m));
    verification.require(*row.cells[m - 1] == due, multiples_name,
                         formatted("the answer for n = {}, m = {} is wrong", row.n, m));
  }
}

}  // namespace

std::string prove(const Verification& verification, const MultiplesEntry& entry) {
  Database& database = verification.store.database;
  const Ranges ns = entry.all_ns();
  Random random(entry.digest);
  std::vector<MultiplesRow> proved;
  std::vector<MultiplesRow> sampled;  // a reservoir: each row so far is as likely to be in it
  std::uint64_t others = 0;
  for (const Range range : ns) {
    for (int n = range.first; n <= range.last; ++n) {
      MultiplesRow row = MultiplesRow::read(database, entry, n);
      row.put(verification.rows);
      for (int m = 1; m <= max_m; ++m) {
        const bool has_none = m == 1 && (n % 10 == 0 || n % 16 == 0 || n % 25 == 0);
        if (!row.cells[m - 1] || row.answer(m, database).has_value() != has_none) continue;
        verification.require(false, multiples_name,
                             formatted("the answer for n = {}, m = {} is wrong", n, m));
      }
      if (n <= last_proved_n) {
        proved.push_back(std::move(row));
        continue;
      }
      const std::uint64_t place = random.below(++others);
      if (sampled.size() < searched_sample) {
        sampled.insert(sampled.begin() + place, std::move(row));
      } else if (place < searched_sample) {
        sampled[place] = std::move(row);
      }
    }
  }
  verification.require(multiples_digest(database) == entry.digest, multiples_name,
                       "the digest is wrong");
  for_each_in_parallel(proved.size(), verification.threads, [&](std::size_t at, int /*thread*/) {
    compare_row(verification, proved[at], max_m);
  });
  for_each_in_parallel(sampled.size(), verification.threads, [&](std::size_t at, int /*thread*/) {
    compare_row(verification, sampled[at], at < bfs_sample ? last_sampled_bfs_m : 0);
  });

  std::vector<std::string> parts;
  if (!proved.empty()) {
    parts.push_back(formatted("proved the answers for {} of n up to {} by plain BFS",
                              counted(proved.size(), "value"), with_commas(last_proved_n)));
  }
  if (others > 0) {
    parts.push_back(formatted(
        "checked divisibility and digits for {} of n above {}; sampled {} by searching again, {} "
        "of them by plain BFS for m up to {}",
        counted(others, "value"), with_commas(last_proved_n), with_commas(sampled.size()),
        std::min<std::uint64_t>(bfs_sample, sampled.size()), last_sampled_bfs_m));
  }
  return formatted("{}: {}", multiples_name, joined(parts, "; "));
}

}  // namespace stepbase
