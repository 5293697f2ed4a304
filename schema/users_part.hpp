// What users have added to a file. We never read it, and must never harm it.
#pragma once

#include <string>
#include <vector>

#include "schema/sqlite.hpp"

namespace stepbase {

// True if the file has a table, view, index or trigger that is not ours, or was put in WAL mode.
bool has_users_part(Database& database);

// True if a table, view or index of theirs has that name.
bool is_users_name(Database& database, std::string_view name);

struct UsersIndex {
  std::string name;
  std::string table;
  // It is not unique, and needs no function, collation or syntax that this SQLite lacks.
  bool can_be_kept_up;
};

// Those that stand on our tables.
std::vector<UsersIndex> users_indexes(Database& database);

}  // namespace stepbase
