#pragma once

#include <string>

#include "schema/manifest.hpp"
#include "schema/sqlite.hpp"

namespace stepbase {

// A database opened for reading, with its layout checked and its manifest read. It goes on seeing
// the same tables when a generator replaces the file. For one thread at a time.
struct Store {
  explicit Store(const std::string& path);
  explicit Store(sqlite3* borrowed);

  // Keeps SQLite's read lock until the store is closed, which saves taking it for every row.
  void hold_lock() { database.execute("BEGIN"); }

  Database database;
  Manifest manifest;
};

// Throws unless there is a file at the path.
const std::string& existing_database(const std::string& path);

}  // namespace stepbase
