#include "schema/users_part.hpp"

#include <algorithm>

#include "schema/layout.hpp"

namespace stepbase {
namespace {

bool can_prepare(Database& database, std::string_view sql) {
  try {
    database.query(sql);
    return true;
  } catch (const Damage&) {
    return false;
  }
}

}  // namespace

bool has_users_part(Database& database) {
  // SQLite's own entries, for statistics and the indexes of keys, have names that no user can take.
  Statement entries =
      database.query("SELECT sql FROM main.sqlite_schema WHERE name NOT GLOB 'sqlite_*'");
  while (entries.step()) {
    if (!is_our_definition(entries.bytes(0))) return true;
  }
  Statement mode = database.query("PRAGMA main.journal_mode");
  return mode.step() && mode.bytes(0) == "wal";
}

bool is_users_name(Database& database, std::string_view name) {
  Statement holder = database.query(
      "SELECT sql FROM main.sqlite_schema WHERE name = ? COLLATE NOCASE AND type <> 'trigger'",
      {name});
  return holder.step() && !is_our_definition(holder.bytes(0));
}

std::vector<UsersIndex> users_indexes(Database& database) {
  const std::vector<std::string> ours = names_of(tables_of(format_version));
  std::vector<UsersIndex> indexes;
  Statement rows = database.query(
      R"(SELECT name, tbl_name, sql GLOB 'CREATE UNIQUE*', printf('REINDEX main."%w"', name)
                                     FROM main.sqlite_schema WHERE type = 'index' AND sql NOT NULL)");
  while (rows.step()) {
    if (std::ranges::count(ours, rows.bytes(1)) == 0) continue;
    indexes.push_back({std::string(rows.bytes(0)), std::string(rows.bytes(1)),
                       rows.number(2) == 0 && can_prepare(database, rows.bytes(3))});
  }
  return indexes;
}

}  // namespace stepbase
