#include "schema/definitions.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "embedded/part_sql.hpp"
#include "embedded/tables_1_sql.hpp"
#include "embedded/tables_2_sql.hpp"
#include "embedded/tables_3_sql.hpp"
#include "embedded/views_1_sql.hpp"
#include "embedded/views_2_sql.hpp"
#include "embedded/views_3_sql.hpp"

namespace stepbase {
namespace {

// By format, from the first. A later definition takes the place of one with its name.
constexpr std::array<std::string_view, format_version> table_scripts{
    embedded::tables_1_sql, embedded::tables_2_sql, embedded::tables_3_sql};
constexpr std::array<std::string_view, format_version> view_scripts{
    embedded::views_1_sql, embedded::views_2_sql, embedded::views_3_sql};

Definitions definitions_in(std::span<const std::string_view> scripts) {
  Definitions definitions;
  for (const std::string_view script : scripts) {
    for (auto at = script.find("\nCREATE "); at != std::string_view::npos;
         at = script.find("\nCREATE ", at + 1)) {
      const std::string_view sql = script.substr(at + 1, script.find(";\n", at) - at - 1);
      const std::string_view rest = sql.substr(sql.find(' ', sql.find(' ') + 1) + 1);
      const std::string_view name = rest.substr(0, rest.find(' '));
      std::erase_if(definitions, [&](const Definition& older) { return older.name == name; });
      definitions.push_back({name, sql});
    }
  }
  return definitions;
}

}  // namespace

Definitions tables_after(int format, int last_format) {
  return definitions_in(std::span(table_scripts).first(last_format).subspan(format));
}

Definitions views_of(int format) { return definitions_in(std::span(view_scripts).first(format)); }

Definitions part_tables() { return definitions_in({&embedded::part_sql, 1}); }

std::vector<std::string> names_of(const Definitions& definitions) {
  std::vector<std::string> names;
  for (const Definition& definition : definitions) names.emplace_back(definition.name);
  return names;
}

bool is_our_definition(std::string_view sql) {
  const auto is_in = [&](const Definitions& ours) {
    return std::ranges::count(ours, sql, &Definition::sql) > 0;
  };
  for (int format = first_format; format <= format_version; ++format) {
    if (is_in(views_of(format))) return true;
  }
  return is_in(tables_of(format_version)) || is_in(part_tables());
}

}  // namespace stepbase
