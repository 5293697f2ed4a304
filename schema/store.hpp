#pragma once

#include <string>

#include "schema/manifest.hpp"
#include "schema/sqlite.hpp"

namespace stepbase {

// A database opened for reading, with its layout checked and its manifest read. It goes on seeing
// the same tables when a generator replaces the file. For one thread at a time.
struct Store {
  // Holding SQLite's read lock saves taking it for every row, but keeps users from writing to their
  // own tables, so it is for programs that soon end.
  enum class Lock { for_each_read, held };

  explicit Store(const std::string& path, Lock lock = Lock::for_each_read);
  explicit Store(sqlite3* borrowed);

  Database database;
  Manifest manifest;
};

// Throws unless there is a file at the path.
const std::string& existing_database(const std::string& path);

}  // namespace stepbase
