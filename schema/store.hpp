#pragma once

#include <string>

#include "schema/manifest.hpp"
#include "schema/sqlite.hpp"

namespace stepbase {

// A database opened for reading, with its layout checked and its manifest read. A generator may
// change the file between two reads, after which `refresh` is due. For one thread at a time.
struct Store {
  // Holding SQLite's read lock saves taking it for every row, but keeps others from writing, so it
  // is for passes that soon end or pause, and wait for nobody in between.
  enum class Lock { for_each_read, held };

  // Only a check of the whole file needs SQLite to know its views and the user's indexes.
  enum class Schema { our_tables, whole };

  explicit Store(const std::string& path, Lock lock = Lock::for_each_read,
                 const Notes& note = ignore_note, Schema schema = Schema::our_tables);
  explicit Store(sqlite3* borrowed);

  // As the file was when the manifest was read.
  [[nodiscard]] bool is_empty() const { return !manifest.stored_checksum; }

  // Lets go of a held lock until the next read, so that a writer has its turn.
  void pause();
  // Reads the manifest again if it has changed, and says whether it had.
  bool refresh();

  Database database;
  Manifest manifest;
};

// While the result lasts, SQLite keeps its read lock, which takes as long to get as a chunk does.
Statement hold_read_lock(Database& database);

// Throws unless there is a file at the path.
const std::string& existing_database(const std::string& path);

}  // namespace stepbase
