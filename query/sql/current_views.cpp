#include "query/sql/current_views.hpp"

#include <algorithm>
#include <array>

#include "query/sql/collations.hpp"
#include "schema/users_part.hpp"

namespace stepbase {

namespace {

constexpr std::array<std::string_view, 3> largest_views{"board_distances", "goal_distances",
                                                        "multiples"};

}  // namespace

void add_virtual_views(Database& database) {
  for (const std::string_view view : largest_views) {
    if (is_users_name(database, view)) continue;
    database.execute(formatted("CREATE VIRTUAL TABLE temp.{0} USING stepbase_{0}", view));
  }
}

void add_current_views(Database& database, const Layout& layout) {
  add_virtual_views(database);
  const auto add_temporary = [&](const Definition& definition) {
    database.execute(formatted("CREATE TEMP{}", definition.sql.substr(definition.sql.find(' '))));
  };
  for (const Definition& table : tables_after(layout.format, format_version)) add_temporary(table);
  const Definitions held = layout.views();
  for (const Definition& view : views_of(format_version)) {
    if (is_users_name(database, view.name) || std::ranges::count(largest_views, view.name) > 0) {
      continue;
    }
    if (view.name == "digit_multiples") {
      database.execute(formatted(
          "CREATE TEMP VIEW digit_multiples AS SELECT base, digits, n, length, multiple COLLATE {} "
          "AS multiple, value FROM ({})",
          number_collation, view.sql.substr(view.sql.find("SELECT"))));
    } else if (std::ranges::count(held, view.sql, &Definition::sql) == 0) {
      add_temporary(view);
    }
  }
}

}  // namespace stepbase
