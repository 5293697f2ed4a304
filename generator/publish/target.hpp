#pragma once

#include <optional>
#include <string>

#include "generator/system/open_file.hpp"
#include "schema/manifest.hpp"

namespace stepbase {

// The file that a command writes, and the names of its working files, which stand beside it.
struct TargetPaths {
  // Follows symbolic links, so that they survive. Throws if the file is someone else's.
  explicit TargetPaths(const std::string& given);

  [[nodiscard]] std::string folder() const;
  [[nodiscard]] std::string part() const { return file + ".stepbase-part"; }
  [[nodiscard]] std::string edition() const { return file + ".stepbase-new"; }
  [[nodiscard]] std::string lock() const { return file + ".stepbase-lock"; }
  [[nodiscard]] std::uint64_t size() const;  // 0 if there is no file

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
  std::string path_;
  std::optional<OpenFile> file_;
};

// What the target holds: nothing, if it is missing or empty. Throws if it is a shard.
Manifest held_by(const TargetPaths& paths);

// Removes an SQLite file with its journal or log, which must not outlive it.
void remove_database(const std::string& path);
void remove_sidecars(const std::string& path);

}  // namespace stepbase
