#include "schema/row_sink.hpp"

#include "base/error.hpp"
#include "puzzles/multiples/multiple.hpp"

namespace stepbase {
namespace {

// A row's first values, which hold its key.
std::string key_text(std::span<const Value> values) {
  std::string text;
  for (const Value& value : values.first(std::min<std::size_t>(2, values.size()))) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) text += formatted(" {}", *number);
    if (const auto* word = std::get_if<std::string_view>(&value)) text += " " + excerpt(*word);
  }
  return text;
}

std::string insert_sql(std::string_view table, std::size_t columns, std::size_t rows) {
  const std::string row = formatted("({})", joined(std::vector<std::string>(columns, "?"), ", "));
  return formatted("REPLACE INTO {} VALUES {}", table, joined(std::vector(rows, row), ", "));
}

std::string compare_sql(std::string_view table, const Statement& names) {
  std::vector<std::string> terms;
  terms.reserve(names.columns());
  for (int column = 0; column < names.columns(); ++column) {
    terms.push_back(formatted("{} IS ?", names.column_name(column)));
  }
  return formatted("SELECT 1 FROM {} WHERE {}", table, joined(terms, " AND "));
}

}  // namespace

RowSink::Target& RowSink::target_for(std::string_view table) {
  const auto known = targets_.find(table);
  if (known != targets_.end()) return known->second;
  const Statement names = database_.query(formatted("SELECT * FROM {}", table));
  const std::size_t columns = names.columns();
  const std::string sql =
      mode_ == Mode::insert ? insert_sql(table, columns, 1) : compare_sql(table, names);
  return targets_.emplace(table, Target{database_.query(sql), columns}).first->second;
}

void RowSink::put(std::string_view table, std::span<const Value> values) {
  Target& target = target_for(table);
  target.statement.bind(values);
  if (!target.statement.step() && mode_ == Mode::compare) {
    throw database_.damaged(
        formatted("{} has a wrong or missing row at{}", table, key_text(values)));
  }
  ++target.rows;
}

void RowSink::put_run(std::string_view table, std::span<const Value> values) {
  Target& target = target_for(table);
  if (mode_ == Mode::compare || values.size() != rows_in_a_run * target.columns) {
    for (; !values.empty(); values = values.subspan(target.columns)) {
      put(table, values.first(target.columns));
    }
    return;
  }
  if (!target.run) {
    target.run.emplace(database_.query(insert_sql(table, target.columns, rows_in_a_run)));
  }
  target.run->bind(values);
  target.run->step();
  target.rows += rows_in_a_run;
}

void RowSink::pass_over(std::string_view table, std::uint64_t rows) {
  target_for(table).rows += static_cast<std::int64_t>(rows);
}

void RowSink::analyze() {
  // From a sample, so that the time does not grow with what the file held before.
  database_.execute("PRAGMA analysis_limit = 20000");
  for (const auto& [table, target] : targets_) {
    // SQLite would count all the rows of this one, and it is only ever read by its key.
    if (table != "internal_distances") database_.execute("ANALYZE " + table);
  }
}

void RowSink::require_no_others(const OwnedRows& rows) {
  const auto target = targets_.find(rows.table);
  const std::int64_t expected = target == targets_.end() ? 0 : target->second.rows;
  if (database_.number(formatted("SELECT count(*) FROM {} NOT INDEXED WHERE {}", rows.table,
                                 rows.condition)) != expected) {
    throw database_.damaged(formatted("{} has rows that the manifest does not list", rows.table));
  }
}

void put_fixed_rows(RowSink& sink) {
  for (std::int64_t m = 1; m <= max_m; ++m) sink.put("internal_digit_counts", {m});
}

}  // namespace stepbase
