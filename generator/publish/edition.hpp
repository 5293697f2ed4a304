#pragma once

#include <optional>
#include <string>

#include "generator/publish/target.hpp"
#include "schema/manifest.hpp"
#include "schema/row_sink.hpp"

namespace stepbase {

// The next state of a database, made in a copy. A published file is never modified, so readers
// need no recovery and a kill leaves nothing half made. The caller holds the TargetLock.
class Edition {
 public:
  explicit Edition(const TargetPaths& target);
  Edition(const Edition&) = delete;
  Edition& operator=(const Edition&) = delete;

  Database& database() { return *database_; }
  RowSink& rows() { return *rows_; }
  Manifest& manifest() { return manifest_; }

  // Removes the table of that name, if there is one.
  void remove(const std::string& name);
  // Lets the disk begin on what is written so far, so that `publish` waits less.
  void start_sync() const;
  // Makes the copy durable and renames it over the target. Without this, the copy is deleted.
  void publish();

 private:
  struct Leftover {
    std::string path;
    ~Leftover() { remove_database(path); }
  };

  void copy_target();

  const TargetPaths& target_;
  Leftover leftover_;
  OpenFile file_;
  std::optional<Database> guard_;  // keeps other programs from writing what the copy would miss
  std::optional<Database> database_;
  std::optional<RowSink> rows_;
  Manifest manifest_;
};

}  // namespace stepbase
