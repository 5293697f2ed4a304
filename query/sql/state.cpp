#include "query/sql/state.hpp"

#include <utility>

#include "schema/layout.hpp"

namespace stepbase {
namespace {

int result_code_for(const Error& error) {
  if (dynamic_cast<const Damage*>(&error) != nullptr) return SQLITE_CORRUPT;
  switch (cause_of(error)) {
    case Cause::locked:
      return SQLITE_BUSY;
    case Cause::interrupted:
      return SQLITE_INTERRUPT;
    case Cause::cannot_read:
      return SQLITE_IOERR;
    case Cause::not_a_database:
      return SQLITE_NOTADB;
    default:
      return SQLITE_ERROR;
  }
}

}  // namespace

Answers& SqlState::answers() {
  unsigned version = 0;
  sqlite3_file_control(connection_, "main", SQLITE_FCNTL_DATA_VERSION, &version);
  if (!answers_) {
    Database database(connection_);
    answers_.emplace(
        is_ours(database) || is_empty(database) ? std::make_unique<Store>(connection_) : nullptr,
        lookup_, limits);
  } else if (version != data_version_) {
    answers_->tables.refresh();
  }
  data_version_ = version;
  return *answers_;
}

Answers& SqlState::latest_answers() {
  Answers& known = answers();
  if (sqlite3_txn_state(connection_, "main") == SQLITE_TXN_NONE) known.tables.refresh();
  return known;
}

void SqlState::forbid_live() {
  lookup_ = Lookup::table_only;
  if (answers_) answers_->tables.forbid_live();
}

void SqlState::limit_seconds(double seconds) {
  if (std::exchange(is_time_fixed_, true)) return;
  limits.seconds = seconds;
  if (answers_) answers_->boards.limits = limits;
}

int SqlState::report_failure(const char* function, char*& message) noexcept {
  const auto tell = [&](const std::exception& error) {
    sqlite3_free(message);
    message = sqlite3_mprintf("%s: %s", function, error.what());
  };
  try {
    try {
      throw;
    } catch (const Error& error) {
      tell(error);
      failure = prefixed(formatted("{}: ", function), error);
      return result_code_for(error);
    }
  } catch (const std::bad_alloc&) {
    return SQLITE_NOMEM;
  } catch (const std::exception& error) {
    tell(error);
    return SQLITE_ERROR;
  }
}

std::optional<std::string> text_in(sqlite3_value* value) {
  const int type = sqlite3_value_type(value);
  if (type == SQLITE_NULL) return std::nullopt;
  // Asking a blob for its text would turn it into one, for the query's later rows too.
  const auto* text = static_cast<const char*>(type == SQLITE_BLOB ? sqlite3_value_blob(value)
                                                                  : sqlite3_value_text(value));
  return std::string(text == nullptr ? "" : text, sqlite3_value_bytes(value));
}

void set_result(sqlite3_context* context, const Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) {
    sqlite3_result_int64(context, *number);
  }
  if (const auto* real = std::get_if<double>(&value)) sqlite3_result_double(context, *real);
  if (const auto* text = std::get_if<std::string_view>(&value)) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own way to ask for a copy
    sqlite3_result_text64(context, text->data(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  }
}

}  // namespace stepbase
