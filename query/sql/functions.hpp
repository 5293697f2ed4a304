// The SQL functions of the extension and of `stepbase sql`:
//
//   SELECT stepbase_board_steps('1100/0000', '0000/0011'), stepbase_multiple(23, 4);
//   SELECT target FROM stepbase_ladder_targets('cold') WHERE steps = 2;
//
// NULL in gives NULL out, or no rows. They use the tables of the connection's main database.
#pragma once

#include <memory>
#include <optional>

#include "query/answers.hpp"

namespace stepbase {

// What the functions of one connection remember, so that connections on different threads share
// nothing. The file is first read by the first call, so that loading the extension cannot fail.
class SqlState {
 public:
  SqlState(sqlite3* connection, Lookup lookup) : connection_(connection), lookup_(lookup) {}

  [[nodiscard]] sqlite3* connection() const { return connection_; }
  Answers& answers();

  // The last failed call's error, with the function's name. SQLite passes on only its text.
  std::optional<CausedError> failure;

 private:
  sqlite3* connection_;
  Lookup lookup_;
  std::optional<Answers> answers_;
};

// Returns an SQLite result code.
int add_sql_functions(const std::shared_ptr<SqlState>& state);

}  // namespace stepbase
