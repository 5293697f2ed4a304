#include <gmock/gmock.h>

#include "schema/sqlite.hpp"
#include "schema/sqlite_api.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

// A host program's connection, with the extension loaded.
class Host {
 public:
  explicit Host(const Scratch& folder, const char* entry_point = nullptr)
      : database(folder.path("stepbase.db"), Database::Access::read, "host") {
    sqlite3_enable_load_extension(database.handle(), 1);
    EXPECT_EQ(
        sqlite3_load_extension(database.handle(), build_path("lib/stepbase/stepbase.so").c_str(),
                               entry_point, nullptr),
        SQLITE_OK);
    sqlite3_busy_timeout(database.handle(), 0);
  }

  int code_of(const char* sql) const {
    return sqlite3_exec(database.handle(), sql, nullptr, nullptr, nullptr);
  }

  Database database;
};

TEST(Extension, AllowsNoIndexOnAFunctionThatNamesAStoredTable) {
  const Scratch folder;
  const auto index_on = [&](const std::string& call) {
    Database database(folder.path("mine.db"), Database::Access::create, "mine");
    sqlite3_enable_load_extension(database.handle(), 1);
    sqlite3_load_extension(database.handle(), build_path("lib/stepbase/stepbase.so").c_str(),
                           nullptr, nullptr);
    return error_of([&] {
      database.execute("BEGIN; CREATE TABLE pairs (a, b); CREATE INDEX by_steps ON pairs (" + call +
                       ")");
    });
  };
  EXPECT_EQ(index_on("stepbase_board_steps(a, b)"), "no error");
  EXPECT_THAT(index_on("stepbase_board_steps(a, b, 'ring')"), HasSubstr("non-deterministic"));
}

TEST(Extension, ServesTheDistancesAndFollowsAnUpdateInPlace) {
  const Scratch folder;
  add_fixture(folder, 1);
  Host host(folder);
  const char* const farthest =
      "SELECT max(steps) FROM stepbase_board_distances WHERE source = '11/00'";
  const char* const ladder =
      "SELECT ifnull(stepbase_ladder_steps('hot', 'cog', 'words'), -1) FROM notes";
  EXPECT_EQ(host.database.number(farthest), 0);
  EXPECT_EQ(host.database.number(ladder), 3);
  must(folder,
       "stepbase-gen boards --size 2x2 && echo hot hog cog | stepbase-gen words - --name words "
       "--force");
  EXPECT_EQ(host.database.number(ladder), 2);
  EXPECT_EQ(host.database.number(farthest), 2);

  // This reads no table, so SQLite itself never looks at the file.
  const char* const steps = "SELECT stepbase_board_steps('10/00', '00/01', 'it')";
  must(folder, "stepbase-gen goal 10/00 --name it");
  EXPECT_EQ(host.database.number(steps), 2);
  must(folder, "stepbase-gen goal 10/00 --name it --moves king --force");
  EXPECT_EQ(host.database.number(steps), 1);
  EXPECT_EQ(our_rows(folder, "ATTACH 'stepbase.db' AS o; SELECT * FROM o.notes; DETACH o"),
            "mine\n");
}

TEST(Extension, NeverSearchesLiveOnceItIsToldSo) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 123/450");
  Host host(folder);
  const Words searches{"SELECT stepbase_board_steps('12/30', '12/03')",
                       "SELECT * FROM stepbase_board_path('10/00', '00/01')",
                       "SELECT * FROM stepbase_board_hints('AA0/', '', 'cars')",
                       "SELECT * FROM stepbase_board_targets('10/00')",
                       "SELECT stepbase_ladder_steps('cold', 'warm')",
                       "SELECT stepbase_multiple(23, 4)"};
  for (const std::string& sql : searches) EXPECT_EQ(host.code_of(sql.c_str()), SQLITE_OK) << sql;
  EXPECT_EQ(host.code_of("SELECT stepbase_no_live()"), SQLITE_OK);
  for (const std::string& sql : searches) {
    EXPECT_EQ(host.code_of(sql.c_str()), SQLITE_ERROR) << sql;
    EXPECT_THAT(sqlite3_errmsg(host.database.handle()), HasSubstr("has no table for"));
  }
  EXPECT_EQ(host.database.number("SELECT count(*) FROM stepbase_board_path('123/405', '123/450')"),
            2);
}

TEST(Extension, KeepsTheFirstLimitOfTimeThatItIsGiven) {
  const Scratch folder;
  EXPECT_EQ(our_rows(folder,
                     "SELECT stepbase_limit_seconds(2); SELECT stepbase_limit_seconds(3), "
                     "stepbase_limit_seconds(1)"),
            "2.0\n2.0|2.0\n");
  expect_refusal(our_sql(folder,
                         "SELECT stepbase_board_steps('ONMLK/JIHGF/EDCBA/98765/43210', "
                         "'12345/6789A/BCDEF/GHIJK/LMNO0') WHERE stepbase_limit_seconds(0.01)"),
                 2, "limit of 0.01 s");
}

TEST(Extension, ForAServerHasTheVirtualTablesAndNoLiveSearch) {
  const Scratch folder;
  add_fixture(folder, 1);
  Host host(folder, "stepbase_server");
  EXPECT_EQ(host.database.number("SELECT value FROM multiples WHERE n = 23 AND m = 4"), 1035);
  EXPECT_EQ(host.code_of("SELECT stepbase_multiple(99, 4)"), SQLITE_ERROR);
  must(folder, "stepbase-gen goal 123/450");
  host.database.allow_views();
  EXPECT_EQ(host.database.number(
                "SELECT (SELECT count(*) FROM goal_distances) + (SELECT boards FROM goals)"),
            720);
}

TEST(Extension, TellsALockFromDamage) {
  const Scratch folder;
  add_fixture(folder, 1);
  const Host host(folder);
  EXPECT_EQ(host.code_of("SELECT stepbase_multiple(1, 1)"), SQLITE_OK);
  Database writer(folder.path("stepbase.db"), Database::Access::write, "writer");
  writer.execute("BEGIN EXCLUSIVE; DELETE FROM internal_multiples");
  EXPECT_EQ(host.code_of("SELECT stepbase_multiple(23, 4)"), SQLITE_BUSY);
  writer.execute("COMMIT");
  EXPECT_EQ(host.code_of("SELECT stepbase_multiple(23, 4)"), SQLITE_CORRUPT);
  EXPECT_EQ(host.code_of("SELECT stepbase_multiple(0, 4)"), SQLITE_ERROR);
}

}  // namespace
}  // namespace stepbase::testing
