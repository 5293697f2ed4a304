#include "schema/sqlite.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "base/error.hpp"
#include "base/stop.hpp"
#include "base/stopwatch.hpp"
#include "schema/sqlite_api.hpp"
#include "schema/write_notice.hpp"

namespace stepbase {
namespace {

constexpr int lock_wait_ms = 5000;
constexpr int readers_turn_ms = 500;  // after each, a reader looks at whose lock it is

bool is_success(int code) { return code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE; }

// An extended result code has its primary one in the lowest byte.
int primary_of(int code) { return code & 0xFF; }

// A leading "./" keeps ":memory:" the name of a file.
std::string uri_of(const std::string& path) {
  std::string uri = path.starts_with('/') ? "file://" : "file:";
  if (!path.empty() && !path.starts_with('/')) uri += "./";
  for (const char symbol : path) {
    const bool is_special = symbol == '%' || symbol == '?' || symbol == '#';
    uri += is_special ? formatted("%{:02X}", static_cast<int>(symbol)) : std::string(1, symbol);
  }
  return uri;
}

struct Binder {
  sqlite3_stmt* statement;
  int at;

  // SQLite takes a null pointer for NULL, which an empty view may hold.
  static const char* start_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

  int operator()(std::nullptr_t /*null*/) const { return sqlite3_bind_null(statement, at); }
  int operator()(std::int64_t number) const { return sqlite3_bind_int64(statement, at, number); }
  int operator()(double number) const { return sqlite3_bind_double(statement, at, number); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, at, start_of(text), text.size(), nullptr, SQLITE_UTF8);
  }
  int operator()(Blob blob) const {
    return sqlite3_bind_blob64(statement, at, start_of(blob.bytes), blob.bytes.size(), nullptr);
  }
};

}  // namespace

Database::Database(const std::string& path, Access access, std::string name, Notes note)
    : name_(std::move(name)),
      note_(std::move(note)),
      is_owned_(true),
      is_for_writing_(access == Access::write || access == Access::create) {
  const int flags = (is_for_writing_ ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY) |
                    (access == Access::create ? SQLITE_OPEN_CREATE : 0) | SQLITE_OPEN_URI |
                    SQLITE_OPEN_NOMUTEX;
  const std::string uri = uri_of(path) + (access == Access::peek ? "?immutable=1" : "");
  try {
    check(sqlite3_open_v2(uri.c_str(), &handle_, flags, nullptr));
    for (const int feature : {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                              SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
      check(sqlite3_db_config(handle_, feature, 0, nullptr));
    }
    sqlite3_busy_timeout(handle_, is_for_writing_ ? lock_wait_ms : readers_turn_ms);
    execute("PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0");
    // The setting below also excuses a file that is cut short, so a writer looks for that first.
    if (is_for_writing_) execute("PRAGMA schema_version");
    check(sqlite3_db_config(handle_, SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1, nullptr));
  } catch (...) {
    sqlite3_close(handle_);
    throw;
  }
}

Database::Database(sqlite3* borrowed) : handle_(borrowed) {
  const char* path = sqlite3_db_filename(borrowed, "main");
  name_ = path == nullptr || *path == '\0' ? "the database" : path;
}

Database::~Database() {
  for (const auto& entry : idle_) sqlite3_finalize(entry.second);
  if (is_owned_) sqlite3_close(handle_);
}

#ifdef SQLITE_CORE
void tune_sqlite_for_lookups() {
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3_config(SQLITE_CONFIG_PAGECACHE, nullptr, 0, 0);
}
#endif

CausedError foreign_file(std::string_view name) {
  return {
      Cause::not_a_database,
      storage_error(
          "{} is not a stepbase database (if it was one, it is damaged: run `stepbase-gen verify`)",
          name)};
}

void Database::check(int code) const {
  const int system_error = errno;
  const int primary = primary_of(code);
  switch (primary) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
      return;
    case SQLITE_NOMEM:
      throw std::bad_alloc();
    case SQLITE_INTERRUPT:
      throw CausedError(Cause::interrupted, storage_error("reading {} was interrupted", name_));
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      throw CausedError(
          Cause::locked,
          storage_error("{} is locked by another program; close it there and try again", name_));
    case SQLITE_NOTADB:
      throw foreign_file(name_);
    case SQLITE_FULL:
      throw storage_error("cannot write {}: the disk is full", name_);
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
    case SQLITE_IOERR: {
      const bool has_errno = primary != SQLITE_READONLY && system_error != 0;
      const char* cause = has_errno ? std::strerror(system_error) : sqlite3_errstr(code);
      if (is_for_writing_) throw storage_error("cannot write {}: {}", name_, cause);
      throw CausedError(
          Cause::cannot_read,
          storage_error("cannot read {}: {}; check its permissions, or run `stepbase-gen verify`",
                        name_, cause));
    }
    default:
      throw damaged(excerpt(sqlite3_errmsg(handle_)));
  }
}

// A writer that was killed leaves its journal, which only a writer can roll back. True if `code`
// says so, and that is now done.
bool Database::undid_cut_write(int code) {
  if (!is_owned_ || primary_of(code) != SQLITE_READONLY ||
      sqlite3_extended_errcode(handle_) != SQLITE_READONLY_ROLLBACK) {
    return false;
  }
  const std::string path = sqlite3_db_filename(handle_, "main");
  if (is_for_writing_ || access(path.c_str(), W_OK) != 0) {
    throw CausedError(Cause::cannot_read,
                      storage_error("a change to {} was cut short, and undoing it needs write "
                                    "access; run `stepbase-gen verify` as its owner",
                                    name_));
  }
  const Database writer(path, Access::write, name_);
  return true;
}

template <typename Attempt>
int Database::with_retries(Attempt attempt) {
  int code = attempt();
  if (is_success(code)) return code;
  // A borrowed connection has had its owner's wait. It gets a moment more, since the lock may have
  // been that of a generator which has just finished.
  const int patience_ms = is_owned_ ? lock_wait_ms - readers_turn_ms : 10;
  Stopwatch since_generator;
  for (bool has_undone = false, has_told = false; !is_success(code); code = attempt()) {
    if (!has_undone && (has_undone = undid_cut_write(code))) continue;
    if (primary_of(code) != SQLITE_BUSY || is_for_writing_) break;
    if (is_being_written(sqlite3_db_filename(handle_, "main"))) {
      if (!std::exchange(has_told, true)) note_("waiting for stepbase-gen to write " + name_);
      since_generator = {};
    } else if (1000 * since_generator.seconds() > patience_ms) {
      break;
    }
    stop_if_asked();
    sqlite3_sleep(5);
  }
  return code;
}

void Database::execute(const std::string& sql) {
  check(
      with_retries([&] { return sqlite3_exec(handle_, sql.c_str(), nullptr, nullptr, nullptr); }));
}

Statement Database::query(std::string_view sql, std::initializer_list<Value> values) {
  const auto idle = idle_.find(sql);
  sqlite3_stmt* handle = idle == idle_.end() ? nullptr : std::exchange(idle->second, nullptr);
  if (handle == nullptr) {
    check(with_retries([&] {
      return sqlite3_prepare_v2(handle_, sql.data(), static_cast<int>(sql.size()), &handle,
                                nullptr);
    }));
    if (is_owned_) idle_.try_emplace(sqlite3_sql(handle), nullptr);
  }
  Statement statement(*this, handle);
  statement.bind(values);
  return statement;
}

std::int64_t Database::number(std::string_view sql) {
  Statement statement = query(sql);
  return statement.step() ? statement.number(0) : 0;
}

void Database::allow_views() {
  check(sqlite3_db_config(handle_, SQLITE_DBCONFIG_ENABLE_VIEW, 1, nullptr));
}

// Our tables have no expressions. With none allowed, the parser leaves each view at its first one,
// and the view is then left out like any other entry that cannot be parsed.
void Database::load_only_tables() {
  const int usual_depth = sqlite3_limit(handle_, SQLITE_LIMIT_EXPR_DEPTH, 1);
  query("SELECT 1 FROM main.sqlite_schema");
  sqlite3_limit(handle_, SQLITE_LIMIT_EXPR_DEPTH, usual_depth);
}

Statement::Statement(Statement&& other) noexcept
    : database_(other.database_), handle_(std::exchange(other.handle_, nullptr)) {}

Statement::~Statement() {
  if (handle_ == nullptr) return;
  sqlite3_reset(handle_);
  const auto idle = database_.idle_.find(std::string_view(sqlite3_sql(handle_)));
  if (idle != database_.idle_.end()) std::swap(idle->second, handle_);
  sqlite3_finalize(handle_);
}

void Statement::bind(std::span<const Value> values) {
  sqlite3_reset(handle_);
  int at = 0;
  for (const Value& value : values) {
    const int code = std::visit(Binder{handle_, ++at}, value);
    if (code != SQLITE_OK) database_.check(code);
  }
}

bool Statement::step() {
  const int code = database_.with_retries([&] { return sqlite3_step(handle_); });
  database_.check(code);
  return code == SQLITE_ROW;
}

int Statement::columns() const { return sqlite3_column_count(handle_); }

std::string_view Statement::column_name(int column) const {
  return sqlite3_column_name(handle_, column);
}

bool Statement::is_null(int column) const {
  return sqlite3_column_type(handle_, column) == SQLITE_NULL;
}

std::int64_t Statement::number(int column) const { return sqlite3_column_int64(handle_, column); }

double Statement::real(int column) const { return sqlite3_column_double(handle_, column); }

std::string_view Statement::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(handle_, column));
  return start == nullptr ? "" : std::string_view(start, sqlite3_column_bytes(handle_, column));
}

}  // namespace stepbase
