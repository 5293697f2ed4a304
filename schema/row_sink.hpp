// Where a table's rows go. The same code that writes a table can then check that a file holds
// exactly those rows.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "schema/sqlite.hpp"
#include "schema/tables/owned_rows.hpp"

namespace stepbase {

class RowSink {
 public:
  enum class Mode { insert, compare };

  RowSink(Database& database, Mode mode) : database_(database), mode_(mode) {}

  // One value for each column. Throws, when comparing, if the file has no such row.
  void put(std::string_view table, std::span<const Value> values);
  void put(std::string_view table, std::initializer_list<Value> values) {
    put(table, std::span(values));
  }

  // The values of several rows, end to end. Inserting a run at once saves SQLite a third of its
  // time.
  static constexpr std::size_t rows_in_a_run = 32;
  void put_run(std::string_view table, std::span<const Value> values);

  void pass_over(std::string_view table, std::uint64_t rows);  // as if they were put

  // Gathers the statistics that the views' query plans need, for the tables that got rows.
  void analyze();
  // Throws if there are more such rows than were put into their table.
  void require_no_others(const OwnedRows& rows);

 private:
  struct Target {
    Statement statement;
    std::size_t columns;
    std::int64_t rows = 0;
    std::optional<Statement> run{};
  };

  Target& target_for(std::string_view table);

  Database& database_;
  Mode mode_;
  std::map<std::string, Target, std::less<>> targets_;
};

// The rows that every file has.
void put_fixed_rows(RowSink& sink);

}  // namespace stepbase
