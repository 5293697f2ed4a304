#include "schema/tables/multiples/multiples_rows.hpp"

#include <charconv>

#include "base/error.hpp"

namespace stepbase {

std::string cell_of(const std::optional<Multiple>& answer) {
  if (!answer) return "";
  return answer->digits.size() == 1 ? answer->digits + 'x' + std::to_string(answer->repeats)
                                    : answer->digits;
}

Multiple multiple_in(std::string_view cell, int n) {
  Multiple answer{std::string(cell)};
  if (cell.size() > 2 && cell[1] == 'x') {
    answer.digits.resize(1);
    std::from_chars(cell.data() + 2, cell.data() + cell.size(), answer.repeats);
  }
  // Remainders repeat within n digits, so no smallest answer is longer.
  return answer.repeats <= n && cell_of(answer) == cell ? answer : Multiple{};
}

MultiplesRow MultiplesRow::read(Database& database, const MultiplesEntry& entry, int n) {
  Statement stored = database.query("SELECT * FROM main.internal_multiples WHERE n = ?", {n});
  MultiplesRow row{n};
  bool is_whole = stored.step();
  for (int m = 1; m <= max_m && is_whole; ++m) {
    if (!stored.is_null(m)) row.cells[m - 1] = stored.bytes(m);
    is_whole = row.cells[m - 1].has_value() == entry.holds(n, m);
  }
  if (!is_whole || row.checksum() != stored.number(max_m + 1)) {
    throw database.damaged(formatted("the multiples of {} fail their checksum", n));
  }
  return row;
}

Checksum MultiplesRow::checksum() const {
  Checksum checksum = n;
  for (const std::optional<std::string>& cell : cells) {
    checksum = checksum_of(cell ? std::string_view(*cell) : "NULL", checksum);
  }
  return checksum;
}

void MultiplesRow::put(RowSink& sink) const {
  std::array<Value, max_m + 2> values{n};
  for (int m = 1; m <= max_m; ++m) {
    if (cells[m - 1]) values[m] = *cells[m - 1];
  }
  values.back() = checksum();
  sink.put("internal_multiples", values);
}

std::optional<Multiple> MultiplesRow::answer(int m, const Database& from) const {
  const std::string& cell = *cells[m - 1];
  if (cell.empty()) return std::nullopt;
  Multiple answer = multiple_in(cell, n);
  if (!answer.fits(n, m)) {
    throw from.damaged(formatted("the stored multiple for n = {}, m = {} is wrong", n, m));
  }
  return answer;
}

Checksum multiples_digest(Database& database) {
  Checksum digest = 0;
  Statement rows = database.query("SELECT checksum FROM internal_multiples ORDER BY n");
  while (rows.step()) digest = checksum_of(rows.number(0), digest);
  return digest;
}

}  // namespace stepbase
