#include "generator/publish/edition.hpp"

#include <utility>

#include "schema/layout.hpp"
#include "schema/migration.hpp"
#include "schema/users_part.hpp"
#include "system/interrupt.hpp"

namespace stepbase {

Edition::Edition(const TargetPaths& target, const TargetLock& lock)
    : notice_(lock),
      file_(target.file, O_RDWR | O_CREAT, target.name),
      database_(target.file, Database::Access::write, target.name),
      rows_(database_, RowSink::Mode::insert) {
  // Zeroing the pages of a removed table would copy them all to the journal first.
  database_.execute("PRAGMA secure_delete = OFF");
  if (is_empty(database_)) set_page_layout(database_);
  // Readers are waited for once, here, and not at each page that leaves the cache. While SQLite
  // waits for the old ones it keeps new ones out, so it must not wait for long.
  database_.execute("PRAGMA busy_timeout = 200; BEGIN EXCLUSIVE");
  if (is_empty(database_)) {
    // Rows come in key order, so a small cache does, and sends each page on its way early.
    database_.execute("PRAGMA cache_size = 64");
    add_first_format(database_);
    put_fixed_rows(rows_);
  } else {
    manifest_ = read_manifest(database_);
    require_usable_indexes();
  }
  migrate(database_, manifest_.layout);
}

void Edition::require_usable_indexes() {
  for (const UsersIndex& index : users_indexes(database_)) {
    if (index.can_be_kept_up) continue;
    throw storage_error(
        "cannot write {}: the index {} on our table {} is unique, or needs something that only its "
        "maker has; drop it, and make it again afterwards",
        database_.name(), excerpt(index.name), index.table);
  }
}

void Edition::remove(const std::string& name) {
  const TableEntry* table = manifest_.named(name);
  if (table == nullptr) return;
  for (const OwnedRows& rows : rows_of(*table)) {
    database_.execute(formatted("DELETE FROM {} WHERE {}", rows.table, rows.condition));
  }
  manifest_.erase(name);
}

std::int64_t Edition::make_room_for(const std::string& name) {
  const TableEntry* table = manifest_.named(name);
  const std::int64_t id = table == nullptr ? manifest_.unused_id() : id_of(*table);
  remove(name);
  return id;
}

Checksum Edition::put_chunks(const ChunkOwner& owner, std::string_view bytes) {
  constexpr std::size_t bytes_between_syncs = 32 << 20;
  ChunkWriter chunks(rows_, owner);
  for (std::size_t at = 0; at < bytes.size(); at += bytes_between_syncs) {
    stop_if_interrupted();
    if (at > 0) start_sync();
    chunks.append(bytes.substr(at, bytes_between_syncs));
  }
  return chunks.finish();
}

// A whole sync, since most of the wait is for the disk's own cache. Each runs after the one before,
// and passes on its failure: the system may report a lost write only once.
void Edition::start_sync() {
  early_sync_ =
      std::async(std::launch::async | std::launch::deferred,
                 [descriptor = file_.descriptor(), before = std::move(early_sync_)]() mutable {
                   const int failure = before.valid() ? before.get() : 0;
                   return failure == 0 && fdatasync(descriptor) != 0 ? errno : failure;
                 });
}

void Edition::publish() {
  manifest_.writer = Manifest().writer;
  write_manifest(database_, manifest_);
  rows_.analyze();
  errno = early_sync_.valid() ? early_sync_.get() : 0;
  if (errno != 0) throw cannot_write(database_.name());
  stop_if_interrupted();
  database_.execute("COMMIT");
}

}  // namespace stepbase
