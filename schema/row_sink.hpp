// Where a table's rows go. The same code that writes a table can then check that a file holds
// exactly those rows.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "schema/sqlite.hpp"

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

  void pass_over(std::string_view table, std::uint64_t rows);  // as if they were put

  // Throws if a table, the manifest aside, has more rows than were put.
  void require_no_other_rows();

 private:
  struct Target {
    Statement statement;
    std::int64_t rows = 0;
  };

  Target& target_for(std::string_view table);
  [[nodiscard]] std::string sql_for(std::string_view table) const;

  Database& database_;
  Mode mode_;
  std::map<std::string, Target, std::less<>> targets_;
};

// The rows that every file has.
void put_fixed_rows(RowSink& sink);

// Gathers the statistics that the views' query plans need, for our tables only.
void analyze(Database& database);

}  // namespace stepbase
