#include "schema/part_file.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "schema/layout.hpp"
#include "schema/store.hpp"

namespace stepbase {
namespace {

struct RecordPlace {
  Checksum job;
  std::int64_t block;
  std::int64_t record;
  std::int64_t records;

  [[nodiscard]] Checksum checksum(std::string_view payload) const {
    return checksum_of(payload, checksum_of(records, checksum_of(record, checksum_of(block, job))));
  }
};

}  // namespace

bool is_part_file(const std::string& path) {
  try {
    Database database(path, Database::Access::read, path);
    require_tables(database, part_tables());
    return database.number("PRAGMA user_version") == first_format;
  } catch (const Error&) {
    return false;
  }
}

PartFile::PartFile(const std::string& path, Database::Access access)
    : database_(existing_database(path), access, path) {
  load();
}

PartFile::PartFile(const std::string& path, Shard shard, const std::vector<std::string>& jobs)
    : database_(path, Database::Access::create, path) {
  if (is_empty(database_)) {
    set_page_layout(database_);
    database_.execute("BEGIN");
    add_first_format(database_);
    add_definitions(database_, part_tables());
    write_manifest(database_, {.shard = shard, .jobs = jobs});
    database_.execute("COMMIT");
  }
  load();
}

void PartFile::load() {
  manifest_ = read_manifest(database_);
  if (!manifest_.stored_checksum) {
    throw storage_error("{} is unfinished (it is empty)", database_.name());
  }
  if (!manifest_.shard) {
    throw CausedError(
        Cause::not_a_shard,
        bad_input("{} is a finished database, not a shard; each shard has a file of its own",
                  database_.name()));
  }
  require_tables(database_, part_tables());
  database_.execute("PRAGMA cache_size = 64");  // records are read once, and many parts may be open
}

std::optional<Block> PartFile::read_if_sound(const std::string& job, std::int64_t block,
                                             std::int64_t most) {
  RecordPlace place{checksum_of(job), block, 0, 0};
  Statement rows = database_.query(
      "SELECT records, payload, checksum FROM internal_blocks WHERE job = ? AND block = ? "
      "ORDER BY record",
      {place.job, block});
  Block records;
  for (; place.record < most && rows.step(); ++place.record) {
    place.records = rows.number(0);
    if (place.checksum(rows.bytes(1)) != rows.number(2)) return std::nullopt;
    records.emplace_back(rows.bytes(1));
  }
  if (records.empty() || place.record != std::min(most, place.records)) return std::nullopt;
  return records;
}

PartFile::Census PartFile::census(const std::string& job) {
  Census census;
  Statement blocks =
      database_.query("SELECT DISTINCT block FROM internal_blocks WHERE job = ? ORDER BY block",
                      {checksum_of(job)});
  while (blocks.step()) {
    const std::int64_t block = blocks.number(0);
    if (read_if_sound(job, block, all_records)) {
      census.sound.push_back(block);
    } else {
      census.damaged.push_back(block);
    }
  }
  return census;
}

Block PartFile::read(const std::string& job, std::int64_t block, std::int64_t most) {
  std::optional<Block> records = read_if_sound(job, block, most);
  if (!records) throw database_.damaged(formatted("block {} fails its checksum", block));
  return std::move(*records);
}

void PartFile::begin() {
  if (!std::exchange(is_changing_, true)) database_.execute("BEGIN IMMEDIATE");
}

void PartFile::write(const std::string& job, std::int64_t block, const Block& records) {
  begin();
  if (std::ranges::count(manifest_.jobs, job) == 0) {
    manifest_.jobs.push_back(job);
    write_manifest(database_, manifest_);
  }
  RecordPlace place{checksum_of(job), block, 0, std::ssize(records)};
  database_.query("DELETE FROM internal_blocks WHERE job = ? AND block = ?", {place.job, block})
      .step();
  for (const std::string& payload : records) {
    database_
        .query(
            "INSERT INTO internal_blocks VALUES (?, ?, ?, ?, ?, ?)",
            {place.job, block, place.record, place.records, Blob{payload}, place.checksum(payload)})
        .step();
    ++place.record;
  }
}

void PartFile::forget(const std::string& job) {
  begin();
  std::erase(manifest_.jobs, job);
  write_manifest(database_, manifest_);
  database_.query("DELETE FROM internal_blocks WHERE job = ?", {checksum_of(job)}).step();
}

void PartFile::commit() {
  if (std::exchange(is_changing_, false)) database_.execute("COMMIT");
}

}  // namespace stepbase
