#include "generator/publish/target.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <filesystem>

#include "cli/output_file.hpp"
#include "schema/layout.hpp"
#include "schema/store.hpp"

namespace stepbase {

TargetPaths::TargetPaths(const std::string& given) : name(given), file(past_links(given)) {
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored)) require_not_foreign(existing_database(name));
}

std::string TargetPaths::folder() const { return std::filesystem::absolute(file).parent_path(); }

std::uint64_t TargetPaths::size() const {
  struct stat status {};
  return stat(file.c_str(), &status) == 0 ? status.st_size : 0;
}

TargetLock::TargetLock(const TargetPaths& paths, const Notes& note) : path_(paths.lock()) {
  // The holder removes the file before it lets go, so a waiter may wake up holding a removed one.
  for (struct stat status{}; status.st_nlink == 0;) {
    const int lock = file_.emplace(path_, O_RDWR | O_CREAT | O_NOFOLLOW, paths.name).descriptor();
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
      if (errno != EWOULDBLOCK) throw cannot_write(path_);
      note(formatted("waiting for another stepbase-gen to finish with {}", paths.name));
      if (flock(lock, LOCK_EX) != 0) throw cannot_write(path_);
    }
    struct stat named {};
    if (fstat(lock, &status) != 0) throw cannot_write(path_);
    if (stat(path_.c_str(), &named) != 0 || named.st_ino != status.st_ino) status.st_nlink = 0;
  }
  remove_database(paths.edition());  // from a run that was killed
}

TargetLock::~TargetLock() { unlink(path_.c_str()); }

Manifest held_by(const TargetPaths& paths) {
  if (paths.size() == 0) return {};
  Database database(paths.file, Database::Access::read, paths.name);
  Manifest manifest = read_manifest(database);
  if (manifest.shard) {
    throw bad_input("{} is shard {}/{}, not a database; `stepbase-gen merge` joins shards into one",
                    paths.name, manifest.shard->index, manifest.shard->count);
  }
  return manifest;
}

void remove_sidecars(const std::string& path) {
  for (const char* suffix : {"-journal", "-wal", "-shm"}) unlink((path + suffix).c_str());
}

void remove_database(const std::string& path) {
  unlink(path.c_str());
  remove_sidecars(path);
}

}  // namespace stepbase
