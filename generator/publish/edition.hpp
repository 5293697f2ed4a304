#pragma once

#include <future>
#include <optional>
#include <string>

#include "generator/publish/target.hpp"
#include "schema/manifest.hpp"
#include "schema/row_sink.hpp"

namespace stepbase {

// The next state of a database, in the newest format. Until it is published the file is as it was,
// also after a kill.
//
// A file that is wholly ours is replaced by a finished copy, so its readers never wait and need no
// recovery. One that holds anything of the user's is changed in place, in one transaction: their
// open connections would go on writing to a file that was replaced. The caller holds the
// TargetLock.
class Edition {
 public:
  explicit Edition(const TargetPaths& target);
  Edition(const Edition&) = delete;
  Edition& operator=(const Edition&) = delete;

  Database& database() { return copy_ ? *copy_->database : *published_; }
  RowSink& rows() { return *rows_; }
  Manifest& manifest() { return manifest_; }

  // Removes the table of that name, if there is one.
  void remove(const std::string& name);
  // Lets the disk begin on what is written so far, so that `publish` waits less.
  void start_sync();
  // Makes the changes durable, and visible all at once.
  void publish();

 private:
  struct Leftover {
    std::string path;
    ~Leftover() { remove_database(path); }
  };

  // A new file beside the target, which is deleted unless it takes the target's place.
  struct Copy {
    explicit Copy(const TargetPaths& target);
    void start_sync();
    void replace(const TargetPaths& target);

    Leftover leftover;
    OpenFile file;
    std::optional<Database> database;
    std::future<int> early_sync;  // gives 0 or its errno
  };

  void begin_new();
  void begin_copy();
  void begin_in_place();

  const TargetPaths& target_;
  // While there is a copy, its lock keeps other programs from writing what the copy would miss.
  std::optional<Database> published_;
  std::optional<Copy> copy_;
  std::optional<RowSink> rows_;
  Manifest manifest_;
};

}  // namespace stepbase
