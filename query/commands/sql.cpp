// `sql`. The SQL is the user's, so unlike ours its errors are bad input.
#include <cmath>

#include "base/names.hpp"
#include "query/commands/commands.hpp"
#include "query/commands/setup.hpp"
#include "query/sql/current_views.hpp"
#include "query/sql/functions.hpp"
#include "schema/layout.hpp"
#include "schema/sqlite_api.hpp"

namespace stepbase {
namespace {

void print_value(RowPrinter& rows, sqlite3_stmt* statement, int column) {
  const int type = sqlite3_column_type(statement, column);
  if (type == SQLITE_NULL) return rows.null();
  if (type == SQLITE_INTEGER) return rows.number(sqlite3_column_int64(statement, column));
  if (type == SQLITE_FLOAT) {
    const double number = sqlite3_column_double(statement, column);
    // JSON has no infinity, and SQLite spells it so.
    if (std::isinf(number)) return rows.bare(number > 0 ? "1e999" : "-1e999");
    std::string token = formatted("{}", number);
    if (token.find_first_of(".e") == std::string::npos) token += ".0";  // it stays a REAL
    return rows.bare(token);
  }
  const auto* start = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
  const std::string_view bytes(start == nullptr ? "" : start,
                               sqlite3_column_bytes(statement, column));
  if (type == SQLITE_TEXT) return rows.text(bytes);
  std::string hex;
  for (const unsigned char byte : bytes) hex += formatted("{:02X}", byte);
  rows.text(hex);
}

class UserQuery {
 public:
  UserQuery(Database& database, const SqlState& state, bool is_stored)
      : database_(database), state_(state), is_stored_(is_stored) {}

  // Runs the first statement, and returns the rest.
  const char* run_first(const char* sql, Format format) const {
    sqlite3_stmt* prepared = nullptr;
    const char* rest = nullptr;
    checked([&] { return sqlite3_prepare_v2(database_.handle(), sql, -1, &prepared, &rest); });
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared,
                                                                          sqlite3_finalize);
    if (!statement) return rest;
    if (sqlite3_stmt_readonly(prepared) == 0) {
      throw bad_input("`stepbase sql` is read-only; to add your own tables, use the sqlite3 shell");
    }
    std::vector<std::string> columns(sqlite3_column_count(prepared));
    for (int at = 0; at < std::ssize(columns); ++at) {
      columns[at] = sqlite3_column_name(prepared, at);
    }
    RowPrinter rows(format, columns);
    while (checked([&] { return sqlite3_step(prepared); }) == SQLITE_ROW) {
      for (int at = 0; at < std::ssize(columns); ++at) print_value(rows, prepared, at);
      rows.end_row();
    }
    rows.finish();
    return rest;
  }

 private:
  int checked(const std::function<int()>& call) const {
    int code = call();
    // Our own statements know how long to wait for a lock. One more try serves unless the lock is
    // on a file that the user attached, or another write has begun.
    for (int tries = 0; code == SQLITE_BUSY && !state_.failure && tries < 5; ++tries) {
      database_.execute("PRAGMA main.schema_version");
      code = call();
    }
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return code;
    const std::string message = sqlite3_errmsg(database_.handle());
    if (const std::optional<CausedError>& failure = state_.failure) {
      throw prefixed(failure->kind() == Error::Kind::bad_input ? "SQL: " : "", *failure);
    }
    if (code == SQLITE_CORRUPT || code == SQLITE_IOERR || code == SQLITE_BUSY) {
      database_.check(code);
    }
    constexpr std::string_view no_table = "no such table: ";  // SQLite has no code for it
    if (!message.starts_with(no_table)) throw bad_input("SQL: {}", message);
    if (!is_stored_) {
      throw storage_error("SQL: {}; {} is missing or empty, and stepbase-gen makes it", message,
                          database_.name());
    }
    const std::string name(message.substr(no_table.size()));
    if (database_.query("SELECT 1 FROM main.sqlite_schema WHERE name = ? COLLATE NOCASE", {name})
            .step()) {
      throw bad_input("SQL: {} is in the file, but SQLite {} cannot use its definition here",
                      excerpt(name), sqlite3_libversion());
    }
    throw bad_input("SQL: {} (the view `about` lists them){}", message,
                    suggestion(name, names_of(views_of(format_version))));
  }

  Database& database_;
  const SqlState& state_;
  bool is_stored_;
};

}  // namespace

ExitCode run_sql(const Arguments& arguments) {
  const Format format = format_of(arguments);
  const bool has_file = expects_database(arguments);
  // With no file, the functions still answer live, on SQLite's empty temporary database.
  Database database(has_file ? existing_database(arguments.database()) : "", Database::Access::read,
                    arguments.database(), arguments.notes());
  const bool is_stored = !is_empty(database);
  const Layout layout = read_manifest(database).layout;
  database.allow_views();
  const auto state =
      std::make_shared<SqlState>(database.handle(), lookup_of(arguments), arguments.notes());
  state->limits = limits_of(arguments);
  if (add_sql_functions(state) != SQLITE_OK) throw std::bad_alloc();
  if (is_stored) add_current_views(database, layout);
  const UserQuery query(database, *state, is_stored);
  for (const char* sql = arguments.operands[0].c_str(); *sql != '\0';) {
    sql = query.run_first(sql, format);
  }
  return ExitCode::done;
}

}  // namespace stepbase
