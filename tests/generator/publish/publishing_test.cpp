#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "base/format.hpp"
#include "schema/part_file.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// By full-bfs, these take long enough to be stopped midway on any machine.
const std::string many_multiples =
    std::string("stepbase-gen multiples --m 1..5 --n ") + (is_sanitized ? "1..350" : "1..1200");
const std::string long_job = many_multiples + " --method full-bfs --threads 1";

void wait_for_saved_blocks(const Scratch& folder, const std::string& part) {
  wait_until([&] {
    return run(folder, "sqlite3 -readonly " + part + " 'SELECT 1 FROM internal_blocks LIMIT 1'")
               .out == "1\n";
  });
}

std::string long_job_digest(const Scratch& folder) {
  must(folder,
       "stepbase-gen boards --size 3x3 --db whole.db && " + many_multiples + " --db whole.db");
  std::string digest = digest_of(folder, "whole.db");
  must(folder, "rm whole.db");
  return digest;
}

TEST(Publishing, FinishedWorkIsSkippedAndTheFileNotTouched) {
  const Scratch folder;
  EXPECT_THAT(must(folder, "stepbase-gen boards --size 3x3").out,
              HasSubstr("wrote 3x3-4 (126 boards"));
  const std::string inode = must(folder, "stat -c %i.%y stepbase.db").out;
  EXPECT_THAT(must(folder, "stepbase-gen boards --size 3x3 --no-distances").out,
              HasSubstr("nothing to do"));
  EXPECT_EQ(must(folder, "stat -c %i.%y stepbase.db").out, inode);
  EXPECT_THAT(must(folder, "stepbase-gen boards --size 3x3 --force").out, HasSubstr("wrote"));
  EXPECT_THAT(folder.names(), ElementsAre("stepbase.db"));
}

TEST(Publishing, AForeignFileIsNeverOverwritten) {
  const Scratch folder;
  must(folder,
       "echo notes >text.db && sqlite3 other.db 'PRAGMA journal_mode = WAL; CREATE TABLE t (x)' && "
       "sha256sum *.db >sums");
  for (const char* command :
       {"stepbase-gen --force", "stepbase-gen multiples --shard 1/2 --force",
        "stepbase-gen drop multiples", "stepbase-gen verify", "stepbase multiple 23 4"}) {
    for (const char* file : {"text.db", "other.db"}) {
      expect_refusal(run(folder, formatted("{} --db {}", command, file)), 3,
                     "not a stepbase database");
    }
  }
  must(folder, "sha256sum --check sums");
}

TEST(Publishing, ANameHasOneOwner) {
  const Scratch folder;
  must(folder,
       "echo cat >a.txt; echo dog >b.txt; stepbase-gen words a.txt && stepbase-gen boards --size "
       "2x2 --name b");
  const std::string digest = digest_of(folder);
  expect_refusal(run(folder, "stepbase-gen words b.txt --name a --quiet"), 2,
                 "taken by other words");
  expect_refusal(run(folder, "stepbase-gen words b.txt --force --quiet"), 2, "taken by a set");
  expect_refusal(run(folder, "stepbase-gen words b.txt --name multiples --quiet"), 2, "taken");
  expect_refusal(run(folder, "stepbase-gen boards --size 2x3 --name b"), 2, "taken by the set");
  expect_refusal(run(folder, "stepbase-gen boards --size 2x3 --name 4x4-8"), 2, "another set");
  expect_refusal(run(folder, "stepbase-gen boards --like '1#/00'"), 2, "--name");
  expect_refusal(run(folder, "stepbase-gen drop c"), 2, "there is no table");
  EXPECT_EQ(digest_of(folder), digest);
}

TEST(Publishing, UsersTablesModeLinkAndLogSurvive) {
  const Scratch folder;
  must(folder,
       "mkdir real && ln -s real/data.db stepbase.db && stepbase-gen boards && chmod 640 "
       "real/data.db");
  // The shell is killed, so its row is only in the write-ahead log.
  run(folder,
      "sqlite3 stepbase.db 'PRAGMA journal_mode = WAL; CREATE TABLE mine (x); INSERT INTO mine "
      "VALUES (7)' '.system kill -9 $PPID'");
  must(folder,
       "test -s real/data.db-wal && stepbase-gen multiples --n 1..9 && stepbase-gen drop 4x4-8 && "
       "stepbase-gen verify");
  EXPECT_EQ(must(folder, "sqlite3 stepbase.db 'SELECT x FROM mine; PRAGMA journal_mode'").out,
            "7\nwal\n");
  EXPECT_EQ(must(folder, "readlink stepbase.db; stat -c %a real/data.db; ls real").out,
            "real/data.db\n640\ndata.db\n");
  EXPECT_LT(std::filesystem::file_size(folder.path("stepbase.db")), 200'000);
}

TEST(Publishing, RedoingAndDroppingDoNotGrowTheFile) {
  const Scratch folder;
  const std::string tables = "stepbase-gen boards --pieces 5 && stepbase-gen goal 123/450";
  must(folder, tables + " && sqlite3 stepbase.db .dump | sqlite3 restored.db");
  for (const char* file : {"stepbase.db", "restored.db"}) {  // with auto_vacuum, and without
    const auto size = std::filesystem::file_size(folder.path(file));
    must(folder,
         formatted("export STEPBASE_DB={}; for i in 1 2 3 4; do stepbase-gen boards --pieces "
                   "5 --force && stepbase-gen drop 4x4-5 && {} --force || exit; done",
                   file, tables));
    EXPECT_LT(std::filesystem::file_size(folder.path(file)), size * 1.05) << file;
  }
  must(folder, "stepbase-gen drop 4x4-5");
  EXPECT_LT(std::filesystem::file_size(folder.path("stepbase.db")), 200'000);
}

TEST(Publishing, AnEmptyFileIsAnEmptyDatabase) {
  for (const char* sql : {"SELECT pairs FROM board_histogram", "PRAGMA journal_mode = WAL"}) {
    const Scratch folder;
    run(folder, "sqlite3 stepbase.db " + shell_quoted(sql));
    ASSERT_THAT(folder.names(), ElementsAre("stepbase.db"));
    EXPECT_EQ(must(folder, "stepbase multiple 23 4").out, "1035=23*45\n");
    EXPECT_EQ(must(folder, "stepbase sql 'SELECT stepbase_multiple(23, 4)'").out, "1035\n");
    EXPECT_EQ(must(folder, "stepbase info --format json").json()["tables"], Json::array());
    must(folder, "stepbase stats && stepbase report --output page.html && stepbase-gen verify");
    expect_refusal(run(folder, "stepbase multiple 23 4 --no-live"), 3, "has no table");
    expect_refusal(run(folder, "stepbase sql 'SELECT * FROM about'"), 3, "missing or empty");

    Tablebase tablebase(folder.path("stepbase.db"));
    must(folder, "echo cat cot dot | stepbase-gen words - --name list && stepbase-gen verify");
    tablebase.use_dictionary("list");
    EXPECT_EQ(tablebase.ladder("cat", "dot").steps, 2);
    EXPECT_EQ(stock_sql(folder, "PRAGMA auto_vacuum"), "1");
  }
  expect_refusal(
      run(Scratch(),
          "sqlite3 stepbase.db 'PRAGMA encoding = \"UTF-16\"; CREATE TABLE t (x); DROP TABLE "
          "t' && stepbase-gen goal 12/30"),
      3, "not a stepbase database");
}

TEST(Faults, AKillDuringTheFirstWriteLeavesAnEmptyDatabase) {
  const Scratch folder;
  {
    const Process killed_at_the_brace(folder, "exec stepbase-gen goal 123/456/780");
    wait_until([&] {
      std::error_code missing;
      return std::filesystem::file_size(folder.path("stepbase.db"), missing) > 500'000 && !missing;
    });
  }
  EXPECT_EQ(must(folder, "stepbase board 867/254/301 123/456/780").out, "31\n");
  must(folder, "stepbase-gen goal 123/456/780 && stepbase-gen verify");
  EXPECT_THAT(folder.names(), ElementsAre("stepbase.db"));
}

TEST(Faults, AfterAKillOrCtrlCTheSameCommandResumes) {
  for (const int signal : {SIGKILL, SIGINT}) {
    const Scratch folder;
    must(folder, "stepbase-gen boards --size 3x3 && stepbase-gen multiples --n 1..9 --m 1..5");
    const std::string before = digest_of(folder);
    Process generator(folder, "exec " + long_job + " --force");
    wait_for_saved_blocks(folder, "stepbase.db.stepbase-part");
    generator.signal(SIGSTOP);
    EXPECT_EQ(must(folder, "stepbase multiple 7 2 --no-live").out, "14=7*2\n");
    generator.signal(signal);
    generator.signal(SIGCONT);
    EXPECT_EQ(generator.wait().code, -signal);
    EXPECT_EQ(digest_of(folder), before);
    EXPECT_THAT(must(folder, long_job + " --force").err, HasSubstr("resuming with"));
    EXPECT_EQ(digest_of(folder), long_job_digest(folder));
    EXPECT_THAT(folder.names(), ElementsAre("stepbase.db"));
  }
}

// Each kill begins from the old file.
TEST(Faults, AKillAtAnyMomentLeavesTheOldFileOrTheNew) {
  for (const char* users_part : {"SELECT 1", "CREATE TABLE mine AS SELECT 7"}) {
    const Scratch folder;
    const std::string job = "stepbase-gen boards --pieces 5..6";
    // The stock shell hashes every row of every table, and knows nothing of our digest.
    const auto content = [&] {
      must(folder, "stepbase multiple 7 2 --no-live");
      return must(folder, "sqlite3 -readonly stepbase.db 'PRAGMA integrity_check' .sha3sum").out;
    };
    must(folder,
         formatted(
             "stepbase-gen multiples --n 1..9 && sqlite3 stepbase.db '{}' && cp stepbase.db old.db",
             users_part));
    const std::string before = content();
    const auto start = std::chrono::steady_clock::now();
    must(folder, job);
    const auto whole_time = std::chrono::steady_clock::now() - start;
    const std::string after = content();
    ASSERT_NE(before, after);

    constexpr int moments = 16;
    for (int moment = 1; moment <= moments; ++moment) {
      must(folder, "rm stepbase.db* && cp old.db stepbase.db");
      {
        const Process killed_at_the_brace(folder, "exec " + job);
        std::this_thread::sleep_for(whole_time * moment / moments);
      }
      EXPECT_THAT(content(), ::testing::AnyOf(before, after)) << moment;
      must(folder, job);
      EXPECT_EQ(content(), after) << moment;
      EXPECT_THAT(folder.names(), ElementsAre("old.db", "stepbase.db")) << moment;
    }
  }
}

TEST(Faults, AFailedWriteKeepsTheOldTablesAndTheFinishedBlocks) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --pieces 6");
  const std::string before = read_file(folder.path("stepbase.db"));
  // The first limit stops the part too; the second lets it through, but not the new file.
  for (const char* kilobytes : {"100", "9000"}) {
    expect_refusal(
        run(folder, formatted("ulimit -f {}; stepbase-gen boards --force --quiet", kilobytes)), 3,
        "cannot write");
    must(folder, "stepbase info");  // the limit may have stopped the rollback too
    EXPECT_TRUE(read_file(folder.path("stepbase.db")) == before);
  }
  EXPECT_THAT(must(folder, "stepbase-gen boards --force").err,
              HasSubstr("resuming with 2 of 2 blocks"));
  EXPECT_THAT(folder.names(), ElementsAre("stepbase.db"));
}

TEST(Faults, ADamagedPartIsDoneAgain) {
  const Scratch folder;
  run(folder, "stepbase-gen boards --pieces 6; ulimit -f 9000; stepbase-gen boards");
  must(folder, "printf XXXX | dd of=stepbase.db.stepbase-part bs=1 seek=3000000 conv=notrunc");
  EXPECT_THAT(must(folder, "stepbase-gen boards && stepbase-gen verify").err,
              HasSubstr("resuming with 1 of 2 blocks"));
}

TEST(Faults, ASecondGeneratorWaitsAndBothTablesLand) {
  const Scratch folder;
  Process first(folder, "exec " + long_job);
  wait_for_saved_blocks(folder, "stepbase.db.stepbase-part");
  first.signal(SIGSTOP);
  Process second(folder, "exec stepbase-gen boards --size 3x3");
  wait_until([&] { return second.err().find("waiting for another") != std::string::npos; });
  first.signal(SIGCONT);
  EXPECT_EQ(first.wait().code, 0);
  EXPECT_EQ(second.wait().code, 0);
  EXPECT_EQ(digest_of(folder), long_job_digest(folder));
  EXPECT_THAT(folder.names(), ElementsAre("stepbase.db"));
}

TEST(Faults, QueriesWorkInAReadOnlyFolder) {
  const Scratch folder;
  must(folder,
       "mkdir shelf && stepbase-gen multiples --n 23 --db shelf/a.db && chmod 444 shelf/a.db && "
       "chmod 555 shelf");
  // Root ignores modes unless it gives up the power to.
  const std::string as_user = geteuid() == 0 ? "setpriv --bounding-set -dac_override " : "";
  EXPECT_EQ(must(folder, as_user + "stepbase multiple 23 4 --no-live --db shelf/a.db").out,
            "1035=23*45\n");
  expect_refusal(run(folder, as_user + "stepbase-gen multiples --db shelf/a.db"), 3,
                 "Permission denied");
  must(folder, "chmod 755 shelf");
}

TEST(Shards, MergeInAnyOrderToTheDigestOfOneRun) {
  for (const auto& [job, count] : {std::pair{"boards --pieces 6..7", 3},
                                   {"boards --moves king --no-distances", 2},
                                   {"multiples --n 5..700 --m 2..9", 11},
                                   {"boards --size 2x2", 5}}) {
    const Scratch folder;
    must(folder, formatted("stepbase-gen {} --db whole.db", job));
    must(folder, formatted("for i in $(seq {1}); do stepbase-gen {0} --shard $i/{1} --db "
                           "shard-$i.db || exit; done",
                           job, count));
    must(folder, "stepbase-gen merge $(ls -r shard-*.db)");
    EXPECT_EQ(digest_of(folder), digest_of(folder, "whole.db")) << job;
  }
}

TEST(Shards, NeverAnswerAsATable) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 3x3 --shard 1/1");
  EXPECT_EQ(
      stock_sql(folder,
                "SELECT count(*) FROM board_sets UNION ALL SELECT count(*) FROM board_distances"),
      "0\n0");
  EXPECT_EQ(must(folder, "stepbase board 110/110/000 000/011/011 --format json").json()["via"],
            "live");
  EXPECT_EQ(run(folder, "stepbase board 110/110/000 000/011/011 --no-live").code, 3);
  expect_refusal(run(folder, "stepbase-gen multiples"), 2, "is shard 1/1");
  expect_refusal(run(folder, "stepbase-gen multiples --shard 1/2"), 2, "is shard 1/1");
}

TEST(Shards, MergeNamesWhatIsWrongAndChangesNothing) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 2x2 && for i in 1 2 3; do stepbase-gen multiples --shard $i/3 "
       "--db $i.db; done; "
       "stepbase-gen multiples --m 2 --shard 3/3 --db other.db; cp 2.db copy.db; cp 3.db cut.db; "
       "cp 3.db bad.db; "
       "sqlite3 cut.db 'DELETE FROM internal_blocks WHERE block = 5'; "
       "sqlite3 bad.db 'UPDATE internal_blocks SET payload = zeroblob(9) WHERE block = 2'");
  const std::string before = read_file(folder.path("stepbase.db"));
  expect_refusal(run(folder, "stepbase-gen merge 1.db 3.db"), 2, "missing shard 2 of 3");
  expect_refusal(run(folder, "stepbase-gen merge 1.db 2.db copy.db 3.db"), 2,
                 "2/3 is repeated, as 2.db and copy.db");
  expect_refusal(run(folder, "stepbase-gen merge other.db 1.db 2.db"), 2, "other.db: mismatched");
  expect_refusal(run(folder, "stepbase-gen merge 1.db 2.db cut.db"), 2, "cut.db is unfinished");
  expect_refusal(run(folder, "stepbase-gen merge 1.db 2.db bad.db"), 3, "bad.db is damaged");
  expect_refusal(run(folder, "stepbase-gen merge 1.db 2.db gone.db"), 3, "gone.db");
  expect_refusal(run(folder, "stepbase-gen multiples --shard 1/3 --force"), 2, "finished database");
  EXPECT_TRUE(read_file(folder.path("stepbase.db")) == before);
  EXPECT_THAT(must(folder, "stepbase-gen multiples --shard 3/3 --db bad.db").out,
              HasSubstr("1 block searched"));
  must(folder, "stepbase-gen merge 1.db 2.db bad.db");
}

TEST(Shards, OfAnUnknownMethodAreNotTakenForAnother) {
  const Scratch folder;
  const PartFile shard(folder.path("1.db"), Shard{}, {"multiples/1 1..9 1..2 sweep"});
  expect_refusal(run(folder, "stepbase-gen merge 1.db"), 2, "there is no method \"sweep\"");
}

TEST(Shards, ResumeAfterAKill) {
  const Scratch folder;
  const std::string job = long_job + " --shard 1/1 --db shard.db";
  {
    const Process killed_at_the_brace(folder, "exec " + job);
    wait_for_saved_blocks(folder, "shard.db");
  }
  expect_refusal(run(folder, "stepbase-gen merge shard.db"), 2, "unfinished");
  EXPECT_THAT(must(folder, job).err, HasSubstr("resuming with"));
  must(folder, "stepbase-gen boards --size 3x3 && stepbase-gen merge shard.db");
  EXPECT_EQ(digest_of(folder), long_job_digest(folder));
}

}  // namespace
}  // namespace stepbase::testing
