#include "generator/publish/edition.hpp"

#include <sys/stat.h>

#include "cli/output_file.hpp"
#include "generator/system/interrupt.hpp"
#include "schema/layout.hpp"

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

Edition::Edition(const TargetPaths& target)
    : target_(target),
      leftover_{target.edition()},
      file_(target.edition(), O_RDWR | O_CREAT | O_EXCL, target.name) {
  copy_permissions(target, file_, S_IRUSR | S_IWUSR);
  database_.emplace(target.edition(), Database::Access::write, target.name);
  // A failed copy is thrown away whole, so it needs no journal, and one sync at the end.
  // Rows come in key order, so a small cache does, and sends each page on its way early.
  database_->execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = 64");
  rows_.emplace(*database_, RowSink::Mode::insert);
  if (target.size() > 0) {
    copy_target();
  } else {
    begin_layout(*database_);
    put_fixed_rows(*rows_);
  }
}

void Edition::copy_target() {
  guard_.emplace(target_.file, Database::Access::write, target_.name);
  if (!guard_->is_read_only()) {
    // A log left beside the new file would corrupt it, so one that a user turned on is folded in.
    guard_->execute("PRAGMA journal_mode = DELETE; BEGIN IMMEDIATE");
  }
  Database published(target_.file, Database::Access::read, target_.name);
  database_->copy_from(published);
  manifest_ = read_manifest(*database_);
  database_->execute("PRAGMA journal_mode = OFF; BEGIN");
}

void Edition::remove(const std::string& name) {
  const TableEntry* table = manifest_.named(name);
  if (table == nullptr) return;
  std::visit([&](const auto& entry) { entry.erase_rows(*database_); }, *table);
  manifest_.erase(name);
}

void Edition::start_sync() const {
  sync_file_range(file_.descriptor(), 0, 0, SYNC_FILE_RANGE_WRITE);
}

void Edition::publish() {
  manifest_.writer = Manifest().writer;
  write_manifest(*database_, manifest_);
  analyze(*database_);
  database_->execute("COMMIT");
  rows_.reset();
  database_.reset();

  copy_permissions(target_, file_, 0);
  if (fsync(file_.descriptor()) != 0) throw cannot_write(target_.name);
  stop_if_interrupted();
  remove_sidecars(target_.file);
  if (rename(target_.edition().c_str(), target_.file.c_str()) != 0) {
    throw cannot_write(target_.name);
  }
  const OpenFile folder(target_.folder(), O_RDONLY | O_DIRECTORY, target_.name);
  if (fsync(folder.descriptor()) != 0 && errno != EINVAL) throw cannot_write(target_.name);
}

}  // namespace stepbase
