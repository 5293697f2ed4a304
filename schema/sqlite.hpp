// A thin owner of SQLite's handles, for our own fixed SQL. That SQL cannot fail on a sound file, so
// a failure is reported as damage unless it is plainly the disk's or a lock's.
// A Database and its Statements are for one thread at a time.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

#include "base/error.hpp"

namespace stepbase {

struct Blob {
  std::string_view bytes;
};

// Text and blobs are not copied: they must last until the statement has run.
using Value = std::variant<std::nullptr_t, std::int64_t, double, std::string_view, Blob>;

inline Value as_value(std::uint64_t count) { return static_cast<std::int64_t>(count); }

// For a program's `main`, before any database is opened. SQLite then keeps no statistics of its
// memory, which take a lock for every allocation, and sets aside no pages before it needs them.
void tune_sqlite_for_lookups();

CausedError foreign_file(std::string_view name);

class Statement;

class Database {
 public:
  // To peek takes no lock and changes nothing, also beside the file, but may read it half written.
  enum class Access { peek, read, write, create };

  // Views and triggers are off, and nothing is memory-mapped. An entry of the schema that this
  // SQLite cannot parse is left out, since it may be the user's. `name` is for messages.
  //
  // It waits five seconds for another program's lock. A reader waits for a generator's as long as
  // that takes, and says so in a note.
  Database(const std::string& path, Access access, std::string name, Notes note = ignore_note);
  // Uses someone else's connection, changing none of its settings and holding no statement
  // between calls, so that its owner can close it.
  explicit Database(sqlite3* borrowed);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] sqlite3* handle() const { return handle_; }

  void execute(const std::string& sql);
  // The statement must not outlive the database.
  Statement query(std::string_view sql, std::initializer_list<Value> values = {});
  std::int64_t number(std::string_view sql);  // the first value of the first row
  void allow_views();
  // Before the first query, for a reader that needs only our tables. SQLite parses every view when
  // it loads the schema, which would take a third of a lookup's time and grow with each new view.
  void load_only_tables();

  // Throws unless the result code is a success.
  void check(int code) const;

  [[nodiscard]] Damage damaged(std::string_view what) const { return {name_, what}; }

 private:
  friend class Statement;
  // Calls `attempt`, which gives a result code, until waiting or recovering would not change that.
  template <typename Attempt>
  int with_retries(Attempt attempt);
  bool undid_cut_write(int code);

  sqlite3* handle_ = nullptr;
  std::string name_;
  Notes note_ = ignore_note;
  bool is_owned_ = false;
  bool is_for_writing_ = false;
  std::map<std::string, sqlite3_stmt*, std::less<>> idle_;  // prepared and not in use, by SQL
};

class Statement {
 public:
  Statement(Statement&& other) noexcept;
  Statement& operator=(Statement&&) = delete;
  ~Statement();

  // Starts it afresh with these values.
  void bind(std::span<const Value> values);
  bool step();  // true if there is a row

  [[nodiscard]] int columns() const;
  [[nodiscard]] std::string_view column_name(int column) const;
  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t number(int column) const;
  [[nodiscard]] double real(int column) const;
  [[nodiscard]] std::string_view bytes(int column) const;  // valid until the next step

 private:
  friend class Database;
  Statement(Database& database, sqlite3_stmt* handle) : database_(database), handle_(handle) {}

  Database& database_;
  sqlite3_stmt* handle_;
};

}  // namespace stepbase
