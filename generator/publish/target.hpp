#pragma once

#include <optional>
#include <string>

#include "schema/manifest.hpp"
#include "system/open_file.hpp"

namespace stepbase {

// The file that a command writes, and the names of its working files, which stand beside it.
struct TargetPaths {
  // Follows symbolic links, so that they survive. Throws if the file is someone else's.
  explicit TargetPaths(const std::string& given);

  [[nodiscard]] std::string folder() const;
  [[nodiscard]] std::string part() const { return file + ".stepbase-part"; }
  [[nodiscard]] std::uint64_t size() const;  // 0 if there is no file
  void require_writable() const;

  std::string name;  // as the user gave it
  std::string file;
};

// The right to write a target, for as long as it lives. A second generator waits for the first.
class TargetLock {
 public:
  TargetLock(const TargetPaths& paths, const Notes& note);
  TargetLock(const TargetLock&) = delete;
  TargetLock& operator=(const TargetLock&) = delete;
  ~TargetLock();

 private:
  friend class WriteNotice;

  std::string path_;
  std::optional<OpenFile> file_;
};

// While one lasts, readers know that the holder of the lock is writing, and wait for it.
class WriteNotice {
 public:
  explicit WriteNotice(const TargetLock& lock);
  WriteNotice(const WriteNotice&) = delete;
  WriteNotice& operator=(const WriteNotice&) = delete;
  ~WriteNotice();

 private:
  int lock_file_;
};

// What the target holds: nothing, if it is missing or empty. Throws if it is a shard.
Manifest held_by(const TargetPaths& paths, const Notes& note);

// Removes an SQLite file with its journal or log, which must not outlive it.
void remove_database(const std::string& path);

}  // namespace stepbase
