// The SQL functions and tables of the extension and of `stepbase sql`:
//
//   SELECT stepbase_board_steps('1100/0000', '0000/0011'), stepbase_multiple(23, 4);
//   SELECT target FROM stepbase_ladder_targets('cold') WHERE steps = 2;
//
// NULL in gives NULL out, or no rows. They use the tables of the connection's main database.
#pragma once

#include <memory>

#include "query/sql/state.hpp"

namespace stepbase {

// Returns an SQLite result code.
int add_sql_functions(const std::shared_ptr<SqlState>& state);

}  // namespace stepbase
