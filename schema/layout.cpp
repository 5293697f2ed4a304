#include "schema/layout.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "base/error.hpp"
#include "base/text.hpp"

namespace stepbase {
namespace {

constexpr std::int64_t application_id = 0x53544550;  // "STEP"

// The name that a statement surely defines, or none. SQLite itself writes the name straight after
// these words, so any other form is a stranger's.
std::string_view name_defined_by(std::string_view sql) {
  for (const std::string_view start :
       {"CREATE TABLE ", "CREATE VIEW ", "CREATE VIRTUAL TABLE ", "CREATE INDEX ",
        "CREATE UNIQUE INDEX ", "CREATE TRIGGER "}) {
    if (!sql.starts_with(start)) continue;
    std::string_view rest = sql.substr(start.size());
    if (rest.substr(0, 1).find_first_of("\"'`[") == 0) rest.remove_prefix(1);
    const auto is_in_name = [](char symbol) {
      return is_ascii_letter(symbol) || is_digit(symbol) || symbol == '_';
    };
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_in_name));
    return is_one_of(word, {"if"}) ? "" : word;
  }
  return "";
}

bool mentions(std::string_view sql, std::string_view name) {
  const auto is_alike = [](char in_sql, char in_name) { return ascii_lower(in_sql) == in_name; };
  return std::search(sql.begin(), sql.end(), name.begin(), name.end(), is_alike) != sql.end();
}

// Of two entries that define one name, SQLite takes the first. So with `must_come_first`, no other
// entry before one of ours may define its name.
void require_definitions(Database& database, Definitions missing, bool must_come_first) {
  Statement rows = database.query("SELECT name, sql FROM main.sqlite_schema ORDER BY rowid");
  while (!missing.empty() && rows.step()) {
    const std::string_view sql = rows.bytes(1);
    const auto is_it = [&](const Definition& ours) {
      return ours.name == rows.bytes(0) && ours.sql == sql;
    };
    if (std::erase_if(missing, is_it) > 0 || !must_come_first) continue;
    const std::string_view defined = name_defined_by(sql);
    const auto taken = std::ranges::find_if(missing, [&](const Definition& ours) {
      return defined.empty() ? mentions(sql, ours.name) : is_one_of(defined, {ours.name});
    });
    if (taken == missing.end()) continue;
    missing = {*taken};
    break;
  }
  if (!missing.empty()) {
    throw database.damaged(formatted("{} is missing or altered", missing[0].name));
  }
}

bool has_manifest(Database& database) {
  return database.number("SELECT 1 FROM main.sqlite_schema WHERE name = 'internal_manifest'") == 1;
}

}  // namespace

Definitions Layout::views() const {
  Definitions views = views_of(format);
  std::erase_if(views, [&](const Definition& view) {
    return std::ranges::count(views_left_out, view.name) > 0;
  });
  return views;
}

bool is_empty(Database& database) {
  return database.number("PRAGMA main.application_id") == 0 &&
         database.number("PRAGMA main.user_version") == 0 &&
         database.number("SELECT count(*) FROM main.sqlite_schema") == 0 &&
         database.number("SELECT length(CAST('a' AS BLOB))") == 1;  // ours are in UTF-8
}

std::int64_t file_bytes_of(Database& database) {
  return database.number("PRAGMA main.page_count") * database.number("PRAGMA main.page_size");
}

void set_page_layout(Database& database) {
  // With auto_vacuum, dropping a table gives its space back with no second copy of the file.
  database.execute("PRAGMA page_size = 4096; PRAGMA auto_vacuum = FULL");
  if (database.number("PRAGMA auto_vacuum") == 0) database.execute("VACUUM");  // it had a page
}

void add_first_format(Database& database) {
  put_signature(database, first_format);
  add_definitions(database, tables_of(first_format));
  add_definitions(database, views_of(first_format));
}

void put_signature(Database& database, int format) {
  database.execute(
      formatted("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, format));
}

void add_definitions(Database& database, const Definitions& definitions) {
  for (const Definition& definition : definitions) database.execute(std::string(definition.sql));
}

void require_not_foreign(const std::string& path) {
  constexpr std::size_t id_offset = 68;
  std::string header(id_offset + 4, '\0');
  const auto size = std::ifstream(path).read(header.data(), std::ssize(header)).gcount();
  if (size <= 0 || header.ends_with("STEP")) return;
  try {
    // A peek would miss what is still in a log. With the log's index there, reading adds no file.
    std::error_code unknown;
    const bool has_log = std::filesystem::exists(path + "-shm", unknown);
    Database other(path, has_log ? Database::Access::read : Database::Access::peek, path);
    if (has_manifest(other) || is_empty(other)) return;
  } catch (const Damage&) {  // whoever's it is
  }
  throw foreign_file(path);
}

// Either sign is enough, so that damage to one cannot make the file pass for someone else's.
bool is_ours(Database& database) {
  return database.number("PRAGMA main.application_id") == application_id || has_manifest(database);
}

// A file that was dumped and restored has 0 as its id and its version. Its manifest names its
// format too.
void require_layout(Database& database) {
  if (const std::int64_t id = database.number("PRAGMA main.application_id"); id != application_id) {
    if (!has_manifest(database)) throw foreign_file(database.name());
    if (id != 0) throw database.damaged("its application id is wrong");
  }
  const std::int64_t version = database.number("PRAGMA main.user_version");
  if (version > format_version) {
    throw storage_error(
        "{0} has format {1}, which is newer than this program's format {2}; upgrade stepbase (if "
        "no newer release wrote it, set `PRAGMA user_version = {2}` and run `stepbase-gen verify`)",
        database.name(), version, format_version);
  }
  if (version < 0) throw database.damaged("its format version is wrong");
  require_tables(database, tables_of(first_format));
}

void require_tables(Database& database, Definitions tables) {
  require_definitions(database, std::move(tables), /*must_come_first=*/true);
}

void require_views(Database& database, const Layout& layout) {
  require_definitions(database, layout.views(), /*must_come_first=*/false);
}

}  // namespace stepbase
