#include "query/answers/multiple_answers.hpp"

#include "puzzles/multiples/digit_search.hpp"
#include "puzzles/multiples/multiple_bfs.hpp"
#include "puzzles/multiples/multiple_search.hpp"
#include "schema/tables/multiples/digits_rows.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"

namespace stepbase {

MultipleAnswer MultipleAnswers::answer(std::int64_t n, std::int64_t m) {
  require_multiple_query(n, m);
  return tables_.reading([&] {
    MultipleAnswer found{static_cast<int>(n), static_cast<int>(m)};
    if (tables_.usable().multiples().holds(n, *found.m)) {
      found.multiple =
          MultiplesRow::read(tables_.store()->database, tables_.usable().multiples(), found.n)
              .answer(*found.m, tables_.store()->database);
      found.via = Via::table;
    } else {
      if (!tables_.allows_live()) throw tables_.no_table(formatted("n = {}, m = {}", n, m));
      found.multiple = smallest_multiple(found.n, *found.m);
    }
    return found;
  });
}

MultipleAnswer MultipleAnswers::answer(std::int64_t n, std::optional<std::int64_t> m,
                                       const DigitSet& set) {
  if (m && set == DigitSet()) return answer(n, *m);
  require_multiple_query(n, m.value_or(1));
  return tables_.reading([&] {
    MultipleAnswer found{.n = static_cast<int>(n), .m = m, .base = set.base()};
    for (const DigitsEntry* entry : tables_.usable().all<DigitsEntry>()) {
      if (m || entry->set != set || !entry->ns.contains(n)) {
        continue;
      }
      found.multiple = read_digit_multiple(tables_.store()->database, *entry, found.n);
      found.via = Via::table;
      return found;
    }
    if (m && !tables_.allows_live()) {
      throw storage_error("no table holds multiples with both m and a set of digits or a base");
    }
    if (!tables_.allows_live()) {
      throw tables_.no_table(formatted("n = {} with the {}", n, set.description()));
    }
    if (!m) {
      found.multiple = smallest_multiple_from(found.n, set);
    } else if (*m <= std::ssize(set.digits()) && smallest_multiple_from(found.n, set)) {
      found.multiple = multiples_by_bfs(found.n, {*m, *m}, set, max_multiple_states)[0];
    }
    return found;
  });
}

}  // namespace stepbase
