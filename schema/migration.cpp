#include "schema/migration.hpp"

#include <algorithm>

#include "schema/users_part.hpp"

namespace stepbase {
namespace {

// Dropping a view drops the user's triggers on it, so they are made again.
void replace_view(Database& database, const Definition& view) {
  std::vector<std::string> triggers;
  for (Statement rows = database.query("SELECT sql FROM main.sqlite_schema WHERE tbl_name = ? "
                                       "COLLATE NOCASE AND sql GLOB 'CREATE TRIGGER *'",
                                       {view.name});
       rows.step();) {
    triggers.emplace_back(rows.bytes(0));
  }
  database.execute(formatted("DROP VIEW IF EXISTS main.{}; {}", view.name, view.sql));
  for (const std::string& trigger : triggers) database.query(trigger).step();
}

}  // namespace

void migrate(Database& database, Layout& layout) {
  for (const Definition& table : tables_after(layout.format, format_version)) {
    if (is_users_name(database, table.name)) {
      throw storage_error(
          "cannot write {}: format {} needs the name {}; rename what you keep under it",
          database.name(), format_version, table.name);
    }
    add_definitions(database, {table});
  }
  const Definitions held = layout.views();
  layout = {format_version};
  for (const Definition& view : views_of(format_version)) {
    if (std::ranges::count(held, view.sql, &Definition::sql) > 0) continue;
    if (is_users_name(database, view.name)) {
      layout.views_left_out.emplace_back(view.name);
    } else {
      replace_view(database, view);
    }
  }
  put_signature(database, format_version);
}

}  // namespace stepbase
