#pragma once

#include <future>
#include <string>

#include "generator/publish/target.hpp"
#include "schema/manifest.hpp"
#include "schema/row_sink.hpp"

namespace stepbase {

// The next state of a database, in the newest format. Until it is published the file is as it was,
// also after a kill.
//
// It is one SQLite transaction on the file itself. Renaming a new file over the old one would
// corrupt it if any program had the old one open, since the two would share the name of a journal.
class Edition {
 public:
  // Makes the file if there is none. Throws, as locked, if another program stays in the way for
  // more than a moment. The lock must outlive the edition.
  Edition(const TargetPaths& target, const TargetLock& lock);
  Edition(const Edition&) = delete;
  Edition& operator=(const Edition&) = delete;

  Database& database() { return database_; }
  RowSink& rows() { return rows_; }
  Manifest& manifest() { return manifest_; }

  // Removes the table of that name, if there is one.
  void remove(const std::string& name);
  // The same, and gives the id for a new table of that name. A table that is redone keeps its id,
  // so that programs which have the file open go on finding its rows.
  std::int64_t make_room_for(const std::string& name);
  // Stores a table's bytes, with the disk working on them meanwhile. Returns their digest.
  Checksum put_chunks(const ChunkOwner& owner, std::string_view bytes);

  // Lets the disk begin on what is written so far, so that `publish` waits less.
  void start_sync();
  // Makes the changes durable, and visible all at once.
  void publish();

 private:
  void require_usable_indexes();

  WriteNotice notice_;
  // Closing any descriptor of a file drops SQLite's locks on it, so this outlives the database.
  OpenFile file_;
  std::future<int> early_sync_;  // gives 0 or its errno
  Database database_;
  RowSink rows_;
  Manifest manifest_;
};

}  // namespace stepbase
