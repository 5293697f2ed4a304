// stepbase.so: `.load stepbase` in the sqlite3 shell, or load_extension() elsewhere.
#include <mutex>

#include "query/sql/functions.hpp"
#include "schema/sqlite_api.hpp"

SQLITE_EXTENSION_INIT1

namespace {

void log_note(const std::string& note) { sqlite3_log(SQLITE_NOTICE, "%s", note.c_str()); }

}  // namespace

extern "C" STEPBASE_API int sqlite3_stepbase_init(sqlite3* connection, char** message,
                                                  const sqlite3_api_routines* routines) {
  // Other threads may be using the routines while this one loads the extension again.
  static std::once_flag has_routines;
  std::call_once(has_routines, [&] { SQLITE_EXTENSION_INIT2(routines) });
  constexpr int least_version = 3'037'000;  // STRICT tables
  if (sqlite3_libversion_number() < least_version) {
    *message = sqlite3_mprintf("stepbase needs SQLite 3.37 or later, not %s", sqlite3_libversion());
    return SQLITE_ERROR;
  }
  try {
    return stepbase::add_sql_functions(std::make_shared<stepbase::SqlState>(
        connection, stepbase::Lookup::table_or_live, log_note));
  } catch (const std::bad_alloc&) {
    return SQLITE_NOMEM;
  }
}
