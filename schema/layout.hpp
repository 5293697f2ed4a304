// What makes an SQLite file one of ours: its header, its tables and its views.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "schema/definitions.hpp"
#include "schema/sqlite.hpp"

namespace stepbase {

// Which of our definitions a file has.
struct Layout {
  [[nodiscard]] Definitions views() const;

  int format = first_format;
  std::vector<std::string> views_left_out{};  // since the user had taken their names before
};

// The key of a row that belongs to a set, a goal or a dictionary.
inline std::int64_t key_of(std::int64_t owner, std::int64_t row) { return (owner << 40) + row; }

// True if nothing at all is stored, as in the file of no bytes that the sqlite3 shell leaves.
bool is_empty(Database& database);
// With what is still in its log, if it has one.
std::int64_t file_bytes_of(Database& database);
// For an empty database, outside any transaction: sets what cannot be changed later.
void set_page_layout(Database& database);
// Gives an empty database the first format, inside the caller's transaction.
void add_first_format(Database& database);
void put_signature(Database& database, int format);  // the application id and the format
void add_definitions(Database& database, const Definitions& definitions);

// Throws unless the file is ours or empty. It only peeks, so that SQLite never
// recovers, locks or adds files beside someone else's database.
void require_not_foreign(const std::string& path);
// False for an empty file or someone else's.
bool is_ours(Database& database);
// Throws unless the file is ours, of a format that we know, and has the first format's tables as we
// wrote them. After that, our SQL can reach no view or virtual table in their place.
void require_layout(Database& database);
void require_tables(Database& database, Definitions tables);  // the same for others
void require_views(Database& database, const Layout& layout);

}  // namespace stepbase
