#include "schema/tables/multiples/digits_rows.hpp"

#include "schema/tables/multiples/multiples_rows.hpp"

namespace stepbase {
namespace {

Checksum row_checksum(const DigitSet& set, int n, std::string_view cell) {
  return checksum_of(cell, checksum_of(set.text(), checksum_of(set.base(), n)));
}

}  // namespace

void put_digit_set(RowSink& sink, const DigitsEntry& entry) {
  sink.put("internal_digit_sets", {entry.id, entry.set.base(), entry.set.text()});
}

void put_digit_multiple(RowSink& sink, const DigitsEntry& entry, int n, std::string_view cell) {
  sink.put("internal_digit_multiples", {entry.id, n, cell, row_checksum(entry.set, n, cell)});
}

std::optional<Multiple> read_digit_multiple(Database& database, const DigitsEntry& entry, int n) {
  Statement row = database.query(
      "SELECT cell, checksum FROM main.internal_digit_multiples WHERE table_id = ? AND n = ?",
      {entry.id, n});
  if (!row.step() || row_checksum(entry.set, n, row.bytes(0)) != row.number(1)) {
    throw database.damaged(formatted("the multiple of {} in {} fails its checksum", n, entry.name));
  }
  if (row.bytes(0).empty()) return std::nullopt;
  Multiple answer = multiple_in(row.bytes(0), n);
  if (!answer.fits(n, entry.set)) {
    throw database.damaged(formatted("the multiple of {} in {} is wrong", n, entry.name));
  }
  return answer;
}

Checksum digits_digest(Database& database, const DigitsEntry& entry) {
  Checksum digest = 0;
  Statement rows = database.query(
      "SELECT checksum FROM internal_digit_multiples WHERE table_id = ? ORDER BY n", {entry.id});
  while (rows.step()) digest = checksum_of(rows.number(0), digest);
  return digest;
}

}  // namespace stepbase
