// stepbase-slurm with stand-ins for Slurm's commands, for what tests/system/slurm cannot bring
// about.
#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// Runs each job at once, with its log open as Slurm has it. Of several clusters it takes the last.
constexpr std::string_view mock_sbatch = R"sh(
echo "sbatch $*" >>calls
tasks=0 cluster=
while (($#)); do
  case $1 in
    --array) ranges=${2%\%*} tasks=$(for range in ${ranges//,/ }; do seq ${range/-/ }; done) ;;
    --output) log=$2 ;;
    --clusters) cluster=${2##*,} ;;
    --dependency) [[ ! -e failed ]] || tasks= ;;
  esac
  shift
done
cat >job
rm -f failed
for task in $tasks; do
  SLURM_ARRAY_TASK_ID=$task bash job >>"${log/\%a/$task}" 2>&1 || touch failed
done
echo "7${cluster:+;$cluster}"
)sh";

constexpr std::string_view mock_squeue = R"sh(
echo "squeue $*" >>calls
[[ $* != *--clusters* ]] || printf 'CLUSTER: a\n\nCLUSTER: b\n'
[[ ! $QUEUED || $SQUEUE_PARTITION ]] || echo 7
)sh";

// Runs $FAULT in place of the commands that match $FAULTY.
constexpr std::string_view faulty_generator = R"sh(
if [[ $FAULTY && $* =~ $FAULTY ]]; then eval "$FAULT"; fi
exec stepbase-gen "$@"
)sh";

class Slurm : public ::testing::Test {
 protected:
  Slurm() {
    must(folder, "mkdir bin && cp " + shell_quoted(source_path("scripts/stepbase-slurm")) + " bin");
    add_program("sbatch", mock_sbatch);
    add_program("squeue", mock_squeue);
    add_program("scancel", "echo \"scancel $*\" >>calls");
    add_program("stepbase-gen", faulty_generator);
  }

  void add_program(const std::string& name, std::string_view script) const {
    // Less bin/, the PATH leads to the real programs.
    const std::string path = name == "sbatch" ? "" : "PATH=${PATH#*:}\n";
    folder.write("bin/" + name, "#!/usr/bin/env bash\n" + path + std::string(script));
    must(folder, "chmod +x bin/" + name);
  }

  Outcome submit(const std::string& variables = "", const std::string& options = "") const {
    return run(folder, "unset SLURM_CLUSTERS SBATCH_CLUSTERS; : >calls; PATH=$PWD/bin:$PATH " +
                           variables + " stepbase-slurm --shards 2 " + job + " " + options);
  }

  static std::string fault(const std::string& commands, const std::string& action) {
    return "FAULTY=" + shell_quoted(commands) + " FAULT=" + shell_quoted(action);
  }

  void finish_shards() const { ASSERT_EQ(submit(fault("^merge", "exit 1")).code, 0); }
  void in_shards(const std::string& command) const { must(folder, "cd *.shards-*/ && " + command); }
  [[nodiscard]] std::string shard_sums() const { return must(folder, "cksum *.shards-*/*.db").out; }
  [[nodiscard]] Words calls() const { return lines(read_file(folder.path("calls"))); }

  void expect_merged() const {
    must(folder, "stepbase-gen " + job + " --db whole.db");
    EXPECT_EQ(digest_of(folder), digest_of(folder, "whole.db"));
    EXPECT_EQ(run(folder, "compgen -G '*.shards-*'").out, "");
  }

  const Scratch folder;
  const std::string job = "multiples --n 1..300 --m 1..2 --method full-bfs";
};

const std::string killed = "kill -KILL $$";
const std::string locked = "echo \"stepbase-gen: 1.db is locked by another program\" >&2; exit 3";
const std::string unreadable = "echo 'stepbase-gen: cannot read 1.db: I/O error' >&2; exit 3";
const std::string full_disk = "trap '' XFSZ; ulimit -f 8";
const std::string damage_one_block =
    "sqlite3 1.db 'UPDATE internal_blocks SET checksum = 0 WHERE block = 0'";

TEST_F(Slurm, AFailedMergeLosesNoShard) {
  finish_shards();
  const std::string sums = shard_sums();
  for (const std::string& action : {std::string("exec ./missing"), killed, full_disk}) {
    EXPECT_THAT(submit(fault("^(merge|verify)", action)).err, Not(HasSubstr("runs shards")));
    EXPECT_EQ(shard_sums(), sums) << action;
  }
  EXPECT_THAT(submit().err, Not(HasSubstr("runs shards")));
  expect_merged();
}

TEST_F(Slurm, AShardThatCannotBeCheckedIsKept) {
  finish_shards();
  const std::string sums = shard_sums();
  for (const std::string& action : {locked, unreadable, killed}) {
    for (const char* commands : {"^(merge|verify)", "^(merge|verify)|--shard "}) {
      submit(fault(commands, action));
      EXPECT_EQ(shard_sums(), sums) << action;
    }
  }
  EXPECT_EQ(run(folder, "compgen -G '*/*.damaged'").out, "");
  submit();
  expect_merged();
}

TEST_F(Slurm, OnlyADamagedBlockIsRedoneEvenAfterAFullDisk) {
  finish_shards();
  in_shards(damage_one_block + " && : >1.log && ln 1.log ../kept.log");
  submit();
  EXPECT_THAT(submit(fault("--shard ", full_disk)).err, HasSubstr("runs shards 1-1 of 2"));
  EXPECT_THAT(submit().err, HasSubstr("runs shards 1-1 of 2"));
  const std::string log = read_file(folder.path("kept.log"));
  EXPECT_THAT(log, HasSubstr("cannot write"));
  EXPECT_THAT(log, HasSubstr("finished: 1 block searched"));
  EXPECT_THAT(log, Not(HasSubstr("1.damaged")));
  expect_merged();
}

TEST_F(Slurm, TheSameCommandRecoversFromAnyDamage) {
  const auto overwrite = [](int offset) {
    return "printf XXXX | dd of=1.db bs=1 conv=notrunc seek=" + std::to_string(offset);
  };
  finish_shards();
  must(folder, "mkdir sound && cp -r *.shards-*/ sound");
  for (const std::string& damage : Words{
           overwrite(0),    // SQLite's mark
           overwrite(60),   // the format
           overwrite(68),   // our mark
           overwrite(100),  // the schema
           "sqlite3 1.db 'UPDATE internal_manifest SET checksum = 0'",
           "sqlite3 1.db 'UPDATE internal_blocks SET block = 9999 WHERE block = 0'",
           damage_one_block + " && printf X | dd of=1.db bs=1 conv=notrunc seek=18",  // read-only
           "truncate -s 5000 1.db",
           "truncate -s 0 1.db",
       }) {
    SCOPED_TRACE(damage);
    must(folder, "rm -f stepbase.db && cp -r sound/* .");
    in_shards(damage);
    submit();  // whose merge finds the damage
    EXPECT_THAT(submit().err, HasSubstr("runs shards 1-1 of 2"));
    expect_merged();
  }
}

TEST_F(Slurm, AShardThatIsBegunAgainIsKeptUntilTheMerge) {
  finish_shards();
  in_shards("echo rubbish >1.db && rm 1.done");
  finish_shards();
  EXPECT_EQ(must(folder, "cat *.shards-*/1.damaged").out, "rubbish\n");
}

TEST_F(Slurm, TheMergeHasNoFileOpenInTheFolderThatItRemoves) {
  // As on NFS. Slurm's own hold on the log is seen in the call.
  add_program("rm", R"sh([[ $(readlink /proc/$PPID/fd/*) != *"${!#}"/* ]] && exec rm "$@")sh");
  submit();
  EXPECT_THAT(calls().back(), ::testing::ContainsRegex("--output [^ ]*shards-[0-9a-f]*\\.log "));
  expect_merged();
}

TEST_F(Slurm, TheQueueIsSoughtOnTheClustersOfSbatch) {
  const std::vector<std::pair<std::string, std::string>> spellings{
      {"", "-M a,b"},
      {"", "-Ma,b"},
      {"", "-HM a,b"},
      {"", "-vMa,b"},
      {"", "--clusters a,b"},
      {"", "--clusters=a,b"},
      {"", "--cluster a,b"},
      {"", "--cluster=a,b"},
      {"", "-M c -M a,b --cluster-constraint=d -JMine"},
      {"SBATCH_CLUSTERS=a,b", ""},
      {"SLURM_CLUSTERS=a,b", ""},
      {"SBATCH_CLUSTERS=c SLURM_CLUSTERS=a,b", ""},
      {"SLURM_CLUSTERS=c", "-M a,b"}};
  for (const auto& [variables, options] : spellings) {
    SCOPED_TRACE(variables + options);
    const Outcome outcome = submit(fault("--shard ", "exit 1") + " " + variables, "-- " + options);
    EXPECT_EQ(outcome.out, "7\n") << outcome;
    EXPECT_THAT(calls(), ElementsAre(HasSubstr("squeue --clusters a,b --all "),
                                     HasSubstr("scancel --clusters a,b "), HasSubstr("--array"),
                                     ::testing::EndsWith("--clusters b")));
  }
}

TEST_F(Slurm, TheUsersArrayThrottlesTheShardsAndLeavesTheMergeOneJob) {
  for (const auto& [variables, options] : {std::pair{"", "--array=1-2%8"},
                                           {"", "--array 1-2%8"},
                                           {"", "-a %8"},
                                           {"", "-a1-2%8"},
                                           {"", "--arr=%8"},
                                           {"SBATCH_ARRAY_INX=1-2%8", ""}}) {
    submit(fault("--shard ", "exit 1") + " " + variables, std::string("-- --mem 1G ") + options);
    const Words made = calls();
    ASSERT_EQ(made.size(), 4) << options;
    EXPECT_THAT(made[2], ::testing::ContainsRegex("--mem 1G --parsable .* --array 1-2%8$"));
    EXPECT_THAT(made[3], ::testing::AllOf(HasSubstr("--mem 1G --parsable"), Not(HasSubstr("%8"))));
  }
  expect_refusal(submit("", "-- --array=1-64%8"), 2, "--array=1-2%8");
}

TEST_F(Slurm, QueuedShardsAreSeenInSpiteOfTheUsersFilters) {
  expect_refusal(submit("QUEUED=yes SQUEUE_PARTITION=other"), 2, "or scancel --name stepbase-");
  expect_refusal(submit("QUEUED=yes", "-- -M a,b"), 2, "or scancel --clusters a,b --name");
}

TEST_F(Slurm, TheDatabaseLandsWhereItDoesForThePrograms) {
  must(folder, "mkdir -p far/away/deep && ln -s far/away link");
  for (const std::string path :
       {"link/../a.db", "link/deep/../../b.db", "link/../../link/c.db", "far/../link/../d..db"}) {
    submit("", "--db " + path);
    EXPECT_EQ(run(folder, "test -s " + path + " && stepbase info --db " + path).code, 0) << path;
  }
  EXPECT_EQ(run(folder, "compgen -G '*.db*'").out, "");
}

}  // namespace
}  // namespace stepbase::testing
