// stepbase.so: `.load stepbase` in the sqlite3 shell, or load_extension() elsewhere.
#include <mutex>

#include "query/sql/current_views.hpp"
#include "query/sql/functions.hpp"
#include "schema/sqlite_api.hpp"

SQLITE_EXTENSION_INIT1

namespace stepbase {
namespace {

void log_note(const std::string& note) { sqlite3_log(SQLITE_NOTICE, "%s", note.c_str()); }

enum class Host { any, server };

int load(Host host, sqlite3* connection, char** message, const sqlite3_api_routines* routines) try {
  // Other threads may be using the routines while this one loads the extension again.
  static std::once_flag has_routines;
  std::call_once(has_routines, [&] { SQLITE_EXTENSION_INIT2(routines) });
  constexpr int least_version = 3'037'000;  // STRICT tables
  if (sqlite3_libversion_number() < least_version) {
    *message = sqlite3_mprintf("stepbase needs SQLite 3.37 or later, not %s", sqlite3_libversion());
    return SQLITE_ERROR;
  }
  const auto state = std::make_shared<SqlState>(connection, Lookup::table_or_live, log_note);
  const int code = add_sql_functions(state);
  if (code != SQLITE_OK || host == Host::any) return code;
  state->forbid_live();
  state->limit_seconds(1);
  try {
    Database database(connection);
    if (is_ours(database)) add_virtual_views(database);
  } catch (const Error& error) {
    // Failing would unload the code of the functions. The file's own views serve instead.
    log_note(error.what());
  }
  return SQLITE_OK;
} catch (const std::bad_alloc&) {
  return SQLITE_NOMEM;
}

}  // namespace
}  // namespace stepbase

extern "C" STEPBASE_API int sqlite3_stepbase_init(sqlite3* connection, char** message,
                                                  const sqlite3_api_routines* routines) {
  return stepbase::load(stepbase::Host::any, connection, message, routines);
}

// For a program that runs strangers' queries, such as Datasette: no live search, and the virtual
// tables in the place of the largest views.
extern "C" STEPBASE_API int stepbase_server(sqlite3* connection, char** message,
                                            const sqlite3_api_routines* routines) {
  return stepbase::load(stepbase::Host::server, connection, message, routines);
}
