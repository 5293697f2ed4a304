#include "generator/publish/target.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <filesystem>

#include "cli/output_file.hpp"
#include "schema/layout.hpp"
#include "schema/store.hpp"
#include "schema/write_notice.hpp"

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

void TargetPaths::require_writable() const {
  if (access(file.c_str(), W_OK) != 0 && errno != ENOENT) throw cannot_write(name);
}

TargetLock::TargetLock(const TargetPaths& paths, const Notes& note)
    : path_(lock_file_of(paths.file)) {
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
  // A run that was killed may have left its notice.
  if (ftruncate(file_->descriptor(), 0) != 0) throw cannot_write(path_);
}

TargetLock::~TargetLock() { unlink(path_.c_str()); }

WriteNotice::WriteNotice(const TargetLock& lock) : lock_file_(lock.file_->descriptor()) {
  if (ftruncate(lock_file_, 1) != 0) throw cannot_write(lock.path_);
}

WriteNotice::~WriteNotice() { std::ignore = ftruncate(lock_file_, 0); }

Manifest held_by(const TargetPaths& paths, const Notes& note) {
  if (paths.size() == 0) return {.layout = {format_version}};
  Manifest manifest = Store(paths.name, Store::Lock::held, note).manifest;
  if (manifest.shard) {
    throw bad_input("{} is shard {}/{}, not a database; `stepbase-gen merge` joins shards into one",
                    paths.name, manifest.shard->index, manifest.shard->count);
  }
  return manifest;
}

void remove_database(const std::string& path) {
  for (const char* suffix : {"", "-journal", "-wal", "-shm"}) unlink((path + suffix).c_str());
}

}  // namespace stepbase
