#include <gmock/gmock.h>

#include <fstream>

#include "base/format.hpp"
#include "generator/generate.hpp"
#include "schema/sqlite.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// A file with one of our tables and one of the user's, and the user's connection to it.
class UsersFile : public ::testing::Test {
 protected:
  UsersFile() {
    must(
        folder,
        "stepbase-gen multiples --n 1..30 --m 1..4 && sqlite3 stepbase.db 'CREATE TABLE mine (x)'");
  }

  [[nodiscard]] Database connect() const {
    return {folder.path("stepbase.db"), Database::Access::write, "mine"};
  }

  void expect_usable() const {
    EXPECT_EQ(must(folder, "stepbase multiple 23 4 --no-live").out, "1035=23*45\n");
    EXPECT_EQ(must(folder, "stepbase sql 'SELECT count(*) FROM multiples'").out, "120\n");
    EXPECT_THAT(must(folder, "stepbase-gen verify").out, HasSubstr("is sound"));
  }

  // Writes a definition as a program with other functions, or a newer SQLite, would have.
  void redefine(const std::string& name, const std::string& sql) const {
    Database database = connect();
    database.query("UPDATE sqlite_schema SET sql = ? WHERE name = ?", {sql, name}).step();
  }

  const Scratch folder;
};

TEST_F(UsersFile, AnOpenConnectionKeepsWritingAcrossAnUpdateInEveryJournalMode) {
  int rows = 0;
  for (const char* mode : {"memory", "delete", "truncate", "persist", "wal"}) {
    Database mine = connect();
    mine.execute(formatted("PRAGMA journal_mode = {}; INSERT INTO mine VALUES (1)", mode));
    must(folder, "stepbase-gen boards --size 3x3");
    mine.execute("INSERT INTO mine VALUES (2)");
    EXPECT_EQ(mine.number("SELECT boards FROM internal_sets"), 126) << mode;
    must(folder, "stepbase-gen verify && stepbase-gen drop 3x3-4");
    mine.execute("INSERT INTO mine VALUES (3)");
    EXPECT_EQ(stock_sql(folder, "SELECT count(*) FROM mine"), std::to_string(rows += 3)) << mode;
  }
  EXPECT_EQ(stock_sql(folder, "PRAGMA journal_mode; PRAGMA integrity_check"), "wal\nok");
}

TEST_F(UsersFile, AnOlderConnectionLeavesAnothersLiveJournalAlone) {
  Database older = connect();
  older.execute(
      "INSERT INTO mine SELECT zeroblob(3000) FROM internal_multiples, internal_digit_counts");
  must(folder, "stepbase-gen boards --size 3x3");
  {
    Process writer(folder,
                   "exec sqlite3 stepbase.db 'PRAGMA cache_size = 1; BEGIN; UPDATE mine SET x = 7' "
                   "'.system touch half && while kill -0 $PPID; do sleep 0.1; done'");
    wait_until([&] { return std::filesystem::exists(folder.path("half")); });
    older.execute("PRAGMA busy_timeout = 0");
    EXPECT_THROW(older.number("SELECT count(*) FROM mine"), CausedError);
  }
  expect_usable();  // the first reader rolls the killed update back
  EXPECT_EQ(older.number("SELECT count(*) FROM mine WHERE length(x) = 3000"), 300);
}

TEST_F(UsersFile, AWriterThatStaysInTheWayOrAFullDiskChangesNothing) {
  const std::string digest = digest_of(folder);
  Database mine = connect();
  mine.execute("BEGIN; INSERT INTO mine VALUES (1)");
  EXPECT_THAT(error_of([&] {
                drop("multiples",
                     {.database = folder.path("stepbase.db"), .least_wait_seconds = 0});
              }),
              HasSubstr("locked by another program"));
  mine.execute("COMMIT");
  expect_refusal(run(folder, "ulimit -f 1000; stepbase-gen boards --pieces 6"), 3, "cannot write");
  EXPECT_EQ(digest_of(folder), digest);
  EXPECT_EQ(mine.number("SELECT count(*) FROM mine"), 1);
  expect_usable();
}

TEST_F(UsersFile, AReaderThatStaysOpenNeitherBlocksNorMisreadsAnUpdate) {
  must(folder,
       "stepbase-gen boards --size 3x3 && echo cat cot at it | stepbase-gen words - --name list; "
       "mkfifo rows");
  Tablebase tablebase(folder.path("stepbase.db"));
  tablebase.use_dictionary("list");
  Tablebase other(folder.path("stepbase.db"));
  Process server(folder, "exec stepbase multiple --input rows >answers");
  std::ofstream rows(folder.path("rows"));
  rows << "23,4" << std::endl;
  wait_until([&] { return !read_file(folder.path("answers")).empty(); });

  must(folder,
       "stepbase-gen multiples --n 1..30 && stepbase-gen drop 3x3-4 && echo cat cut cup | "
       "stepbase-gen words - --name list --force");
  rows << "7,2" << std::endl;
  rows.close();
  EXPECT_EQ(server.wait().code, 0);
  EXPECT_EQ(read_file(folder.path("answers")), "1035=23*45\n14=7*2\n");
  EXPECT_THAT(tablebase.ladder("cat", "cup").path, ElementsAre("cat", "cut", "cup"));
  const Answer board = other.board("110/110/000", "110/100/001");
  EXPECT_TRUE(board.steps == 2 && board.via == Via::live);
}

TEST_F(UsersFile, AReaderWhoseOutputIsStuckHoldsNoLock) {
  // These answers fill the pipe within the first rows, and the reader then writes to the file.
  must(folder, "stepbase-gen multiples --n 99989 --m 1; yes 99989,1 | head -99 >rows || true");
  EXPECT_EQ(must(folder,
                 "stepbase multiple --input rows | { head -c 1 >/dev/null; sqlite3 -cmd '.timeout "
                 "20000' stepbase.db 'INSERT INTO mine VALUES (1)' && wc -l; }")
                .out,
            "99\n");
}

TEST_F(UsersFile, WhatOnlyItsMakerCanParseLeavesOurTablesUsableAndSurvives) {
  must(folder,
       R"sh(sqlite3 stepbase.db "INSERT INTO mine VALUES ('{}'); CREATE VIEW newer AS SELECT 1;
    CREATE INDEX by_json ON mine (json_extract(x, '$.a')); CREATE INDEX by_uint ON mine (x COLLATE uint);
    CREATE INDEX by_ours ON mine (length(x)); CREATE TABLE made (x, y AS (json_extract(x, '$.a')));
    CREATE TABLE broken (x CHECK (x > 0)); PRAGMA ignore_check_constraints = 1; INSERT INTO broken VALUES (0)")sh");
  redefine("by_ours", "CREATE INDEX by_ours ON mine (stepbase_multiple(length(x), 1))");
  redefine("newer", "CREATE VIEW newer AS FROM mine |> SELECT x");
  expect_usable();
  must(folder, "stepbase-gen boards --size 3x3 && stepbase-gen drop 3x3-4");
  expect_usable();
  expect_refusal(run(folder, "stepbase sql 'SELECT * FROM newer'"), 2, "cannot use its definition");

  redefine("newer", "CREATE VIEW newer AS SELECT 1");
  redefine("by_ours", "CREATE INDEX by_ours ON mine (length(x))");
  EXPECT_EQ(stock_sql(folder, "PRAGMA integrity_check(mine); SELECT * FROM mine"), "ok\n{}");
}

TEST_F(UsersFile, AnIndexOnOurTableIsKeptUpOrNamed) {
  must(folder,
       "sqlite3 stepbase.db 'CREATE INDEX plain ON internal_multiples (m2)' && stepbase-gen "
       "multiples --n 1..30 --m 1..4 --force");
  EXPECT_EQ(stock_sql(folder, "PRAGMA integrity_check"), "ok");
  for (const char* index : {"INDEX odd ON internal_multiples (m2 COLLATE uint)",
                            "INDEX odd ON internal_multiples (decimal(m2))",
                            "UNIQUE INDEX odd ON internal_multiples (checksum)"}) {
    must(folder, formatted("sqlite3 stepbase.db 'CREATE {}'", index));
    expect_usable();
    expect_refusal(run(folder, "stepbase-gen multiples --n 31 --quiet"), 3, "the index \"odd\"");
    must(folder, "sqlite3 stepbase.db 'DROP INDEX odd'");
  }
}

TEST_F(UsersFile, OpensWhenRestoredAfterTheUsersTablesAndIntoALog) {
  const std::string dump = must(folder, "sqlite3 stepbase.db .dump && rm stepbase.db").out;
  Database restored(folder.path("stepbase.db"), Database::Access::create, "restored");
  restored.execute(
      "PRAGMA journal_mode = WAL; CREATE TABLE best_internal_words (s REFERENCES internal_sets);" +
      dump);
  expect_usable();
}

TEST_F(UsersFile, OpensWholeAfterADumpAndRestore) {
  must(folder,
       "stepbase-gen boards --size 3x4 && echo cat cot dot | stepbase-gen words - --name list "
       "--histogram");
  const std::string digest = digest_of(folder);
  must(folder, "mv stepbase.db old.db && sqlite3 old.db .dump | sqlite3 stepbase.db");
  EXPECT_EQ(digest_of(folder), digest);
  expect_usable();
  must(folder, "stepbase-gen drop list");
  EXPECT_EQ(stock_sql(folder, "PRAGMA application_id; PRAGMA user_version"), "1398031696\n3");
}

}  // namespace
}  // namespace stepbase::testing
