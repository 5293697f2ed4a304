#pragma once

#include <optional>
#include <string>

#include "query/answers/answers.hpp"
#include "schema/sqlite_api.hpp"

namespace stepbase {

// What the functions and tables of one connection remember, so that connections on different
// threads share nothing. The file is first read by the first call, so that loading the extension
// cannot fail.
class SqlState {
 public:
  SqlState(sqlite3* connection, Lookup lookup, Notes notes)
      : note(std::move(notes)), connection_(connection), lookup_(lookup) {}

  [[nodiscard]] sqlite3* connection() const { return connection_; }
  // As of the last time that the connection read its main database.
  Answers& answers();
  // As of now, for a call that names a stored table: the name may have passed to another since.
  Answers& latest_answers();

  // Neither can be undone, and only the first limit counts, since later queries may be strangers'.
  // Searches that stored patterns guide stay allowed, within that limit.
  void forbid_live();
  void limit_seconds(double seconds);

  // No exception may cross SQLite. Returns a result code, and sets a message for SQLite to free.
  template <typename Action>
  int guarded(const char* function, char*& message, Action action) noexcept {
    try {
      action();
      return SQLITE_OK;
    } catch (...) {
      return report_failure(function, message);
    }
  }

  Notes note;
  SearchLimits limits;  // until the first call
  // The last failed call's error, with the function's name. SQLite passes on only its text.
  std::optional<CausedError> failure;

 private:
  int report_failure(const char* function, char*& message) noexcept;

  sqlite3* connection_;
  Lookup lookup_;
  std::optional<Answers> answers_;
  unsigned data_version_ = 0;
  bool is_time_fixed_ = false;
};

// None for NULL.
std::optional<std::string> text_in(sqlite3_value* value);
// A number, a text or NULL.
void set_result(sqlite3_context* context, const Value& value);

}  // namespace stepbase
