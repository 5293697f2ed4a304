// The SQL functions of the extension and of `stepbase sql`:
//
//   SELECT stepbase_board_steps('1100/0000', '0000/0011'), stepbase_multiple(23, 4);
//   SELECT target FROM stepbase_ladder_targets('cold') WHERE steps = 2;
//
// NULL in gives NULL out, or no rows. They use the tables of the connection's main database.
#pragma once

#include "query/answers.hpp"

namespace stepbase {

// Returns an SQLite result code. What the functions remember belongs to the connection, so
// connections on different threads share nothing.
int add_sql_functions(sqlite3* connection, Lookup lookup);

}  // namespace stepbase
