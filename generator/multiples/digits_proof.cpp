#include "base/random.hpp"
#include "generator/tables/table_types.hpp"
#include "puzzles/multiples/multiple_bfs.hpp"
#include "schema/tables/multiples/digits_rows.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"
#include "system/parallel.hpp"

namespace stepbase {

std::string prove(const Verification& verification, const DigitsEntry& entry) {
  constexpr std::size_t sampled_ns = 2000;
  Database& database = verification.store.database;
  put_digit_set(verification.rows, entry);
  std::vector<std::pair<int, std::string>> rows;  // n and its cell
  double work = 0;
  for (const Range range : entry.ns) {
    for (int n = range.first; n <= range.last; ++n) {
      rows.emplace_back(n, cell_of(read_digit_multiple(database, entry, n)));
      put_digit_multiple(verification.rows, entry, n, rows.back().second);
      work += 2.0 * n;  // a BFS ends about halfway, and each remainder costs as some links do
    }
  }
  verification.require(digits_digest(database, entry) == entry.digest, entry.name,
                       "the digest is wrong");

  const std::string all = counted(rows.size(), "value");
  const bool is_sampled = work > verification.most_work && rows.size() > sampled_ns;
  Random random(entry.digest);
  for (std::size_t at = 0; is_sampled && at < sampled_ns; ++at) {
    std::swap(rows[at], rows[at + random.below(rows.size() - at)]);
  }
  for_each_in_parallel(is_sampled ? sampled_ns : rows.size(), verification.threads,
                       [&](std::size_t at, int /*thread*/) {
                         const int n = rows[at].first;
                         verification.require(
                             cell_of(digit_multiple_by_bfs(n, entry.set)) == rows[at].second,
                             entry.name, formatted("the answer for n = {} is wrong", n));
                       });
  if (!is_sampled) {
    return formatted("{}: proved the answers for {} of n by plain BFS", entry.name, all);
  }
  return formatted("{}: checked divisibility and digits for {} of n; sampled {} by plain BFS",
                   entry.name, all, with_commas(sampled_ns));
}

}  // namespace stepbase
