#include <gmock/gmock.h>

#include "base/format.hpp"
#include "base/random.hpp"
#include "query/answers/answers.hpp"
#include "schema/layout.hpp"
#include "schema/manifest.hpp"
#include "schema/tables/multiples/multiples_rows.hpp"
#include "schema/tables/sets/set_layout.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

// A byte is changed where the file holds something, since most of a small file is free space.
std::string damaged(std::string bytes, Random& random) {
  if (random.below(10) == 0) return bytes.substr(0, random.below(bytes.size()));
  std::size_t at = random.below(random.below(10) == 0 ? 120 : bytes.size());
  for (int tries = 0; bytes[at] == 0 && tries < 20; ++tries) at = random.below(bytes.size());
  bytes[at] = static_cast<char>(
      bytes[at] ^ (random.below(2) == 0 ? 1 << random.below(8) : 1 + random.below(255)));
  return bytes;
}

class Damage : public ::testing::TestWithParam<int> {};

TEST_P(Damage, NeverChangesAnAnswer) {
  const Scratch folder;
  const std::string sound = read_file(source_path("tests/schema/format-1.db"));
  folder.write("stepbase.db", sound);
  must(folder,
       "sqlite3 stepbase.db 'SELECT source, target FROM board_distances WHERE set_name = \"3x3-4\" "
       "AND source < target' -csv | awk 'NR % 7 == 0' >boards.csv; seq -f '%g 1' 40 >ns.txt; seq "
       "-f '%g 2' 40 >>ns.txt");
  // The system's list has a ladder from hit to cat, and the stored one has none.
  must(folder, "stepbase-gen drop accents; echo hit cog >words.txt; echo hit cat >>words.txt");
  const std::string file = read_file(folder.path("stepbase.db"));
  const Words commands{"stepbase board --input boards.csv --format csv",
                       "stepbase multiple --input ns.txt --format csv",
                       "stepbase ladder --input words.txt --format csv", "stepbase stats"};
  Words expected;
  for (const std::string& command : commands) expected.push_back(must(folder, command).out);

  Random random(GetParam());
  int refusals = 0;
  for (int trial = 0; trial < (is_sanitized ? 100 : 520); ++trial) {
    folder.write("stepbase.db", damaged(file, random));
    for (std::size_t at = 0; at < commands.size(); ++at) {
      const Outcome outcome = run(folder, "ulimit -t 60; exec " + commands[at]);
      if (outcome.code == 0 && outcome.out == expected[at]) continue;
      ASSERT_EQ(outcome.code, 3) << "trial " << trial << ": " << outcome;
      ASSERT_TRUE(expected[at].starts_with(outcome.out)) << "trial " << trial;
      ASSERT_THAT(outcome.err, HasSubstr("verify")) << "trial " << trial;
      ++refusals;
    }
    must(folder, "rm -f stepbase.db-*");
  }
  EXPECT_GT(refusals, 20);
}

// Every kind of read of the fixture's tables, as one text.
std::string all_answers(const std::string& path) {
  Answers answers(std::make_unique<Store>(path, Store::Lock::held), Lookup::table_only);
  std::string text = answers.tables.manifest().digest();
  for (const char* name : {"3x3-4", "ring", "3x3-2-knight", "1x17-1-king"}) {
    SetReader& table = *answers.tables.reader_of(*answers.tables.manifest().find<SetEntry>(name));
    for (const StateId least : BoardClasses(table.index(), table.symmetries()).least) {
      text += table.profile(least).sum();
      for (const int steps : table.steps_from(table.index().board_at(least))) {
        text += static_cast<char>(steps);
      }
    }
  }
  for (int n = 1; n <= 30; ++n) {
    text += answers.multiples.answer(n, n % max_m + 1).multiple.value_or(Multiple{}).spelling();
  }
  for (const char* name : {"words", "accents"}) {
    text += joined(answers.dictionaries.stored(name).ladders(3).words().words(), " ");
  }
  return text;
}

// With no process to start, this affords as many trials under the sanitizers, which need them most.
TEST_P(Damage, NeverChangesWhatAReaderGives) {
  const Scratch folder;
  const std::string sound = read_file(source_path("tests/schema/format-1.db"));
  const std::string expected = all_answers(folder.write("stepbase.db", sound));
  Random random(GetParam());
  int refusals = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    try {
      ASSERT_TRUE(all_answers(folder.write("stepbase.db", damaged(sound, random))) == expected)
          << "trial " << trial;
    } catch (const Error& error) {
      ASSERT_EQ(error.kind(), Error::Kind::storage) << "trial " << trial << ": " << error.what();
      ++refusals;
    }
    for (const char* suffix : {"-wal", "-shm"}) {
      std::filesystem::remove(folder.path("stepbase.db") + suffix);
    }
  }
  EXPECT_GT(refusals, 200);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Damage, ::testing::Values(1, 2));

TEST(Verify, FindsAChangeToAnyColumnOfAnyTable) {
  const Scratch folder;
  add_fixture(folder, 1);
  must(folder,
       "stepbase-gen goal 12/30 && stepbase-gen boards --size 1x36 --no-distances && stepbase-gen "
       "multiples --digits 01 --n 1..5 && stepbase-gen patterns 12/30 && stepbase-gen goal AA0/ "
       "--moves cars");
  const std::string sound = read_file(folder.path("stepbase.db"));
  Words changes{"DROP VIEW boards", "DROP VIEW goals",
                "INSERT INTO internal_digit_counts VALUES (11)",
                "INSERT INTO internal_words VALUES (99, 'x', 1, 0, 1, 0)"};
  for (const std::string& table : names_of(tables_of(format_version))) {
    folder.write("stepbase.db", sound);
    changes.push_back("DELETE FROM " + table);
    for (const std::string& column : lines(stock_sql(
             folder, formatted("SELECT name, type FROM pragma_table_info('{}')", table)))) {
      const Words parts = split(column, '|');
      const std::string value =
          parts[1] == "INTEGER" || parts[1] == "REAL" ? parts[0] + " + 1000" : parts[0] + " || '1'";
      changes.push_back(
          formatted("UPDATE {} SET {} = CAST({} AS {})", table, parts[0], value, parts[1]));
    }
  }
  for (std::size_t at = 0; at < changes.size(); at += is_sanitized ? 5 : 1) {
    const std::string& change = changes[at];
    folder.write("stepbase.db", sound);
    must(folder, "sqlite3 stepbase.db " + shell_quoted(change));
    const Outcome outcome = run(folder, "stepbase-gen verify");
    EXPECT_EQ(outcome.code, 3) << change;
    EXPECT_THAT(outcome.err, HasSubstr("is damaged")) << change;
  }
}

TEST(Verify, ChecksOnlyTheNamedTablesButAllOfTheirRows) {
  const Scratch folder;
  add_fixture(folder, 1);
  const Words report = lines(must(folder, "stepbase-gen verify words ring ring").out);
  EXPECT_THAT(report,
              ::testing::ElementsAre(HasSubstr("ring: proved all"), HasSubstr("words: checked")));
  expect_refusal(run(folder, "stepbase-gen verify ring rnig"), 2, "no table");

  must(folder,
       "sqlite3 stepbase.db \"INSERT INTO internal_words SELECT dictionary_id, 'x', 1, 0, 1, 0 "
       "FROM internal_dictionaries WHERE name = 'words'\"");
  must(folder, "stepbase-gen verify ring accents multiples");
  expect_refusal(run(folder, "stepbase-gen verify words"), 3,
                 "rows that the manifest does not list");
}

TEST(Verify, CatchesAWrongDistanceWithAValidChecksum) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 3x3");
  {
    Database database(folder.path("stepbase.db"), Database::Access::write, "forged");
    Manifest manifest = read_manifest(database);
    SetEntry& entry = std::get<SetEntry>(manifest.tables[0]);
    Statement chunk = database.query("SELECT data FROM internal_distances");
    ASSERT_TRUE(chunk.step());
    std::string data(chunk.bytes(0));
    ASSERT_FALSE(chunk.step());
    data[100] ^= 1;
    const Checksum checksum = SetLayout(entry).chunks.checksum(0, data);
    database.query("UPDATE internal_distances SET data = ?, checksum = ?", {Blob{data}, checksum})
        .step();
    entry.distances_digest = checksum_of(checksum, 0);
    write_manifest(database, manifest);
  }
  must(folder, "stepbase targets board 000/001/111");  // the checksums do pass
  expect_refusal(run(folder, "stepbase-gen verify"), 3, "in 3x3-4, a distance from");
}

TEST(Verify, CatchesAMultipleThatIsNotTheSmallest) {
  const Scratch folder;
  must(folder, "stepbase-gen multiples --n 20..25");
  {
    Database database(folder.path("stepbase.db"), Database::Access::write, "forged");
    Manifest manifest = read_manifest(database);
    MultiplesRow row = MultiplesRow::read(database, manifest.multiples(), 23);
    row.cells[3] = "1058";
    RowSink rows(database, RowSink::Mode::insert);
    row.put(rows);
    std::get<MultiplesEntry>(manifest.tables[0]).digest = multiples_digest(database);
    write_manifest(database, manifest);
  }
  EXPECT_EQ(must(folder, "stepbase multiple 23 4").out, "1058=23*46\n");
  expect_refusal(run(folder, "stepbase-gen verify"), 3, "n = 23, m = 4 is wrong");
}

TEST(Verify, SaysWhatItProvedAndWhatItSampled) {
  const Scratch folder;
  must(folder, "stepbase-gen boards && stepbase-gen multiples --n 999..1100");
  const std::string report = must(folder, "stepbase-gen verify").out;
  EXPECT_THAT(report, HasSubstr("4x4-8: proved all 165,636,900 pairs"));
  EXPECT_THAT(report, HasSubstr("proved the answers for 2 values of n"));
  EXPECT_THAT(
      report,
      HasSubstr("checked divisibility and digits for 100 values of n above 1,000; sampled"));
}

TEST(Stranger, CannotMakeALookupRunAViewOrATrigger) {
  const Scratch folder;
  must(folder, "stepbase-gen multiples --n 1..30 && cp stepbase.db trigger.db");
  const std::string endless =
      "(WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM c) SELECT max(x) FROM c)";
  must(folder,
       "sqlite3 stepbase.db 'DROP TABLE internal_multiples; CREATE VIEW internal_multiples AS "
       "SELECT " +
           endless + " AS n'");
  expect_refusal(run(folder, "ulimit -t 20; stepbase multiple 23 4"), 3,
                 "internal_multiples is missing or altered");
  must(folder,
       "sqlite3 trigger.db 'CREATE TRIGGER t AFTER INSERT ON internal_multiples BEGIN SELECT " +
           endless + "; END'");
  must(folder, "ulimit -t 20; stepbase-gen multiples --n 31 --db trigger.db");
}

TEST(Stranger, CannotHideAnotherDefinitionBeforeOurs) {
  const Scratch folder;
  must(folder, "stepbase-gen multiples --n 1..30");
  Database(folder.path("stepbase.db"), Database::Access::write, "forged")
      .execute(
          "INSERT INTO sqlite_schema (rowid, type, name, tbl_name, rootpage, sql) VALUES (0, "
          "'view', 'x', 'x', 0, 'CREATE VIEW Internal_Multiples AS SELECT 1')");
  expect_refusal(run(folder, "stepbase sql 'SELECT stepbase_multiple(23, 4)'"), 3,
                 "internal_multiples is missing or altered");
}

TEST(Stranger, CannotPromiseMoreThanTheFileHolds) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 2x2");
  {
    Database database(folder.path("stepbase.db"), Database::Access::write, "forged");
    Manifest manifest = read_manifest(database);
    std::get<SetEntry>(manifest.tables[0]).set = *BoardSet::named("5x6-15");
    write_manifest(database, manifest);
  }
  expect_refusal(run(folder, "stepbase targets board 111111/111111/111000/000000/000000"), 3,
                 "too small");
}

TEST(NewerFormat, IsRefusedByNameAndLeftUntouched) {
  const Scratch folder;
  must(folder, "stepbase-gen multiples --n 1..5 && sqlite3 stepbase.db 'PRAGMA user_version = 4'");
  const std::string before = read_file(folder.path("stepbase.db"));
  for (const char* command : {"stepbase multiple 2 2", "stepbase sql 'SELECT 1'",
                              "stepbase-gen boards --force", "stepbase-gen drop multiples"}) {
    expect_refusal(run(folder, command), 3, "format 4, which is newer");
  }
  EXPECT_TRUE(read_file(folder.path("stepbase.db")) == before);
}

}  // namespace
}  // namespace stepbase::testing
