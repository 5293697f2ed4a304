// How a generator tells readers that SQLite's lock on a database is its own, and so will end.
//
// It holds a flock on the database's lock file for its whole run, and while it writes, that file is
// not empty. A killed generator leaves the file, but not the flock.
#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <string>

namespace stepbase {

// The path must lead through no symbolic link at its end.
inline std::string lock_file_of(const std::string& database) { return database + ".stepbase-lock"; }

inline bool is_being_written(const std::string& database) {
  const int lock = open(lock_file_of(database).c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (lock < 0) return false;
  const bool is_announced = lseek(lock, 0, SEEK_END) > 0 && flock(lock, LOCK_SH | LOCK_NB) != 0;
  close(lock);
  return is_announced;
}

}  // namespace stepbase
