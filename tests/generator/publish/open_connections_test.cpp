// The generator beside programs that have its file open. The file holds nothing of theirs at first.
#include <gmock/gmock.h>

#include <csignal>

#include "base/format.hpp"
#include "generator/publish/edition.hpp"
#include "schema/tables/goals/goal_reader.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

class OpenConnections : public ::testing::Test {
 protected:
  OpenConnections() { must(folder, "stepbase-gen multiples --n 1..30"); }

  [[nodiscard]] Database connect() const { return {path, Database::Access::write, "mine"}; }

  static void wait_for_note(const Process& process, const std::string& note) {
    wait_until([&] { return process.err().find(note) != std::string::npos; });
  }

  void expect_sound() const {
    EXPECT_EQ(stock_sql(folder, "PRAGMA integrity_check"), "ok");
    EXPECT_THAT(must(folder, "stepbase-gen verify").out, HasSubstr("is sound"));
  }

  const Scratch folder;
  const std::string path = folder.path("stepbase.db");
};

TEST_F(OpenConnections, AnOldOneRollsBackAKilledGeneratorAndLosesNothing) {
  Database shell = connect();
  EXPECT_EQ(shell.number("SELECT count(*) FROM internal_multiples"), 30);
  must(folder, "stepbase-gen goal 123/450 && sqlite3 stepbase.db 'CREATE TABLE mine AS SELECT 7'");
  {
    const Process killed_at_the_brace(folder, "exec stepbase-gen goal 123/456/780");
    wait_until([&] { return std::filesystem::file_size(path) > 1'000'000; });
  }
  EXPECT_EQ(shell.number("SELECT boards FROM internal_goals WHERE name = '123/450'"), 360);
  EXPECT_EQ(shell.number("SELECT * FROM mine"), 7);
  expect_sound();
}

TEST_F(OpenConnections, AnOldOneGoesOnWritingToTheSameFile) {
  Database shell = connect();
  shell.execute("PRAGMA journal_mode = MEMORY; SELECT count(*) FROM internal_multiples");
  must(folder, "ln stepbase.db link.db && stepbase-gen goal 123/450");
  shell.execute("CREATE TABLE mine AS SELECT 7");
  EXPECT_EQ(stock_sql(folder, "SELECT * FROM mine, (SELECT boards FROM goals)"), "7|360");
  must(folder, "test stepbase.db -ef link.db");
  expect_sound();
}

TEST_F(OpenConnections, TheGeneratorWaitsForATransactionAndLookupsGoOn) {
  for (const char* sql : {"SELECT count(*) FROM internal_multiples", "CREATE TABLE mine (x)",
                          "INSERT INTO mine VALUES (zeroblob(5000000))"}) {
    Database shell = connect();
    shell.execute(formatted("BEGIN; {}", sql));
    Process generator(folder, "exec stepbase-gen goal 123/450 --force");
    wait_for_note(generator, "for another program's query or transaction on stepbase.db");
    if (sql[0] != 'I') {  // a write that outgrows its cache keeps every reader out
      EXPECT_EQ(must(folder, "stepbase multiple 23 4 --no-live").out, "1035=23*45\n");
    }
    shell.execute("COMMIT");
    EXPECT_EQ(generator.wait().code, 0);
  }
  expect_sound();
}

TEST_F(OpenConnections, CtrlCEndsTheGeneratorsWait) {
  Database shell = connect();
  shell.execute("BEGIN; SELECT count(*) FROM internal_multiples");
  Process generator(folder, "exec stepbase-gen goal 123/450");
  wait_for_note(generator, "waiting up to");
  generator.signal(SIGINT);
  EXPECT_EQ(generator.wait().code, -SIGINT);
}

TEST_F(OpenConnections, LookupsWaitForAWriteOfAnyLengthAndSayWhy) {
  // Another program's lock, which lookups give up on, serves as the clock.
  must(folder, "cp stepbase.db other.db && ln -s stepbase.db link.db");
  Database other(folder.path("other.db"), Database::Access::write, "other");
  other.execute("BEGIN EXCLUSIVE");

  const TargetPaths target(path);
  const TargetLock lock(target, ignore_note);
  Edition edition(target, lock);
  Process lookup(folder, "stepbase multiple 23 4 --no-live --db link.db");
  Process query(folder, "stepbase sql 'SELECT count(*) FROM multiples WHERE n = 23'");
  wait_for_note(lookup, "waiting for stepbase-gen to write link.db");
  wait_for_note(query, "waiting for stepbase-gen to write stepbase.db");
  expect_refusal(run(folder, "sleep 1; stepbase multiple 23 4 --db other.db"), 3,
                 "locked by another program");
  edition.publish();
  EXPECT_EQ(lookup.wait().out, "1035=23*45\n");
  EXPECT_EQ(query.wait().out, "10\n");
}

TEST_F(OpenConnections, AReaderInTheMiddleOfATableOutlastsItsRedoing) {
  must(folder, "stepbase-gen goal 123/450 && stepbase-gen boards --size 2x2");
  Store store(path);
  GoalReader table(store, *store.manifest.find<GoalEntry>("123/450"));
  must(folder, "stepbase-gen goal 123/450 --force");
  EXPECT_EQ(table.steps("450/123"), 21);
}

}  // namespace
}  // namespace stepbase::testing
