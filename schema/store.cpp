#include "schema/store.hpp"

#include <sys/stat.h>

#include <cerrno>
#include <cstring>

#include "base/error.hpp"

namespace stepbase {

Store::Store(const std::string& path, Lock lock, const Notes& note, Schema schema)
    : database(existing_database(path), Database::Access::read, path, note) {
  database.execute("BEGIN");
  if (schema == Schema::our_tables) database.load_only_tables();
  manifest = read_manifest(database);
  if (lock == Lock::for_each_read) database.execute("COMMIT");
}

Store::Store(sqlite3* borrowed) : database(borrowed), manifest(read_manifest(database)) {}

void Store::pause() { database.execute("COMMIT; BEGIN"); }

bool Store::refresh() {
  if (is_empty() && stepbase::is_empty(database)) return false;
  // While this statement has a row, no writer can come between the reads that follow.
  Statement row = database.query("SELECT checksum FROM main.internal_manifest WHERE id = 1");
  if (row.step() && row.number(0) == manifest.stored_checksum) return false;
  manifest = read_manifest(database);
  return true;
}

Statement hold_read_lock(Database& database) {
  Statement row = database.query("SELECT id FROM main.internal_manifest");
  row.step();
  return row;
}

const std::string& existing_database(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) {
    if (errno != ENOENT) throw storage_error("cannot read {}: {}", path, std::strerror(errno));
    throw storage_error("there is no database {}; stepbase-gen makes one", path);
  }
  if (!S_ISREG(status.st_mode)) {
    throw CausedError(Cause::not_a_database, storage_error("{} is not a file", path));
  }
  return path;
}

}  // namespace stepbase
