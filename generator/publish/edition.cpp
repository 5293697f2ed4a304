#include "generator/publish/edition.hpp"

#include <sys/stat.h>

#include "cli/output_file.hpp"
#include "generator/system/interrupt.hpp"
#include "schema/layout.hpp"
#include "schema/migration.hpp"
#include "schema/users_part.hpp"

namespace stepbase {
namespace {

// Gives the file the target's owner, where that is allowed, and its mode with `extra_mode`.
void copy_permissions(const TargetPaths& target, const OpenFile& file, mode_t extra_mode) {
  struct stat status {};
  if (stat(target.file.c_str(), &status) != 0) return;
  status.st_mode |= extra_mode;
  take_permissions(file.descriptor(), status);
}

}  // namespace

Edition::Copy::Copy(const TargetPaths& target)
    : leftover{target.edition()}, file(target.edition(), O_RDWR | O_CREAT | O_EXCL, target.name) {
  copy_permissions(target, file, S_IRUSR | S_IWUSR);
  database.emplace(target.edition(), Database::Access::write, target.name);
  // A failed copy is thrown away whole, so it needs no journal, and one sync at the end.
  // Rows come in key order, so a small cache does, and sends each page on its way early.
  database->execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = 64");
}

// A whole sync, since most of the wait is for the disk's own cache. Each runs after the one before,
// and passes on its failure: the system reports a lost write only once.
void Edition::Copy::start_sync() {
  early_sync =
      std::async(std::launch::async | std::launch::deferred,
                 [descriptor = file.descriptor(), before = std::move(early_sync)]() mutable {
                   const int failure = before.valid() ? before.get() : 0;
                   return failure == 0 && fdatasync(descriptor) != 0 ? errno : failure;
                 });
}

void Edition::Copy::replace(const TargetPaths& target) {
  database.reset();
  copy_permissions(target, file, 0);
  errno = early_sync.valid() ? early_sync.get() : 0;
  if (errno != 0 || fsync(file.descriptor()) != 0) throw cannot_write(target.name);
  stop_if_interrupted();
  remove_sidecars(target.file);  // one that was left beside the new file would corrupt it
  if (rename(target.edition().c_str(), target.file.c_str()) != 0) throw cannot_write(target.name);
  const OpenFile folder(target.folder(), O_RDONLY | O_DIRECTORY, target.name);
  if (fsync(folder.descriptor()) != 0 && errno != EINVAL) throw cannot_write(target.name);
}

Edition::Edition(const TargetPaths& target) : target_(target) {
  if (target.size() == 0) {
    begin_new();
    return;
  }
  published_.emplace(target.file, Database::Access::write, target.name);
  published_->execute(published_->is_read_only() ? "BEGIN" : "BEGIN IMMEDIATE");
  if (has_users_part(*published_)) {
    begin_in_place();
  } else {
    begin_copy();
  }
  manifest_ = read_manifest(database());
  migrate(database(), manifest_.layout);
  rows_.emplace(database(), RowSink::Mode::insert);
}

void Edition::begin_new() {
  copy_.emplace(target_);
  begin_layout(database());
  migrate(database(), manifest_.layout);
  put_fixed_rows(rows_.emplace(database(), RowSink::Mode::insert));
}

void Edition::begin_copy() {
  copy_.emplace(target_);
  Database source(target_.file, Database::Access::read, target_.name);
  database().copy_from(source);
  database().execute("PRAGMA journal_mode = OFF; BEGIN");
}

void Edition::begin_in_place() {
  // Readers are waited for once, here, and not at each page that leaves the cache.
  published_->execute("ROLLBACK; BEGIN EXCLUSIVE");
  for (const UsersIndex& index : users_indexes(*published_)) {
    if (index.can_be_kept_up) continue;
    throw storage_error(
        "cannot write {}: the index {} on our table {} is unique, or needs something that only its "
        "maker has; drop it, and make it again afterwards",
        target_.name, excerpt(index.name), index.table);
  }
}

void Edition::remove(const std::string& name) {
  const TableEntry* table = manifest_.named(name);
  if (table == nullptr) return;
  std::visit([&](const auto& entry) { entry.erase_rows(database()); }, *table);
  manifest_.erase(name);
}

void Edition::start_sync() {
  if (copy_) copy_->start_sync();
}

void Edition::publish() {
  manifest_.writer = Manifest().writer;
  write_manifest(database(), manifest_);
  analyze(database());
  rows_.reset();
  stop_if_interrupted();
  database().execute("COMMIT");
  if (copy_) copy_->replace(target_);
}

}  // namespace stepbase
