#include "schema/layout.hpp"

#include <algorithm>
#include <fstream>

#include "base/error.hpp"
#include "embedded/part_sql.hpp"
#include "embedded/tables_sql.hpp"
#include "embedded/views_sql.hpp"

namespace stepbase {
namespace {

constexpr std::int64_t application_id = 0x53544550;  // "STEP"

struct Definition {
  std::string_view name;
  std::string_view sql;  // as SQLite keeps it: from CREATE to before the semicolon
};

std::vector<Definition> definitions_in(std::string_view script) {
  std::vector<Definition> definitions;
  for (auto at = script.find("\nCREATE "); at != std::string_view::npos;
       at = script.find("\nCREATE ", at + 1)) {
    const std::string_view sql = script.substr(at + 1, script.find(";\n", at) - at - 1);
    const std::string_view rest = sql.substr(sql.find(' ', sql.find(' ') + 1) + 1);
    definitions.push_back({rest.substr(0, rest.find(' ')), sql});
  }
  return definitions;
}

std::vector<std::string> names_in(std::string_view script) {
  std::vector<std::string> names;
  for (const Definition& definition : definitions_in(script)) names.emplace_back(definition.name);
  return names;
}

void require_definitions(Database& database, std::string_view script) {
  std::vector<Definition> missing = definitions_in(script);
  for (Statement rows = database.query("SELECT name, sql FROM main.sqlite_schema"); rows.step();) {
    std::erase_if(missing, [&](const Definition& definition) {
      return definition.name == rows.bytes(0) && definition.sql == rows.bytes(1);
    });
  }
  if (!missing.empty()) {
    throw database.damaged(formatted("{} is missing or altered", missing[0].name));
  }
}

}  // namespace

void erase_keys(Database& database, std::string_view table, std::int64_t owner) {
  database.execute(formatted("DELETE FROM {} WHERE key >= {} AND key < {}", table, key_of(owner, 0),
                             key_of(owner + 1, 0)));
}

void begin_layout(Database& database) {
  // With auto_vacuum, dropping a table gives its space back with no second copy of the file.
  database.execute(formatted(
      "PRAGMA page_size = 4096; PRAGMA auto_vacuum = FULL; BEGIN; PRAGMA application_id = {};"
      "PRAGMA user_version = {};\n{}{}",
      application_id, format_version, embedded::tables_sql, embedded::views_sql));
}

void add_part_layout(Database& database) { database.execute(std::string(embedded::part_sql)); }

void require_not_foreign(const std::string& path) {
  constexpr std::size_t id_offset = 68;
  std::string header(id_offset + 4, '\0');
  const auto size = std::ifstream(path).read(header.data(), std::ssize(header)).gcount();
  if (size > 0 && !header.ends_with("STEP")) throw foreign_file(path);
}

// Either sign is enough, so that damage to one cannot make the file pass for someone else's.
bool is_ours(Database& database) {
  return database.number("PRAGMA main.application_id") == application_id ||
         database.number("SELECT 1 FROM main.sqlite_schema WHERE name = 'internal_manifest'") == 1;
}

void require_layout(Database& database) {
  if (database.number("PRAGMA main.application_id") != application_id) {
    if (is_ours(database)) throw database.damaged("its application id is wrong");
    throw foreign_file(database.name());
  }
  const std::int64_t version = database.number("PRAGMA main.user_version");
  if (version > format_version) {
    throw storage_error(
        "{} has format {}, which is newer than this program's format {}; upgrade stepbase (if no "
        "newer release wrote it, run `stepbase-gen verify`)",
        database.name(), version, format_version);
  }
  if (version < 1) throw database.damaged("its format version is wrong");
  require_definitions(database, embedded::tables_sql);
}

void require_part_layout(Database& database) { require_definitions(database, embedded::part_sql); }

void require_views(Database& database) { require_definitions(database, embedded::views_sql); }

std::vector<std::string> table_names() { return names_in(embedded::tables_sql); }

std::vector<std::string> view_names() { return names_in(embedded::views_sql); }

}  // namespace stepbase
