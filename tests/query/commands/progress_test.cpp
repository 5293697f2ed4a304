// Each command here has hours of work, and runs until what is expected shows, so nothing depends on
// the machine's speed. tests/cli has the rules of when a line shows, under a clock of its own.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/format.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

constexpr const char* endless_sql =
    "stepbase sql 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) FROM "
    "n'";

// What a terminal gets from a shell line, until it matches the pattern; then it is hung up.
std::string shown_until(const Scratch& folder, const std::string& line,
                        const std::string& pattern) {
  folder.write("terminal.py", R"(import os, pty, re, signal, sys
child, terminal = pty.fork()
if child == 0:
    os.execvp("bash", ["bash", "-c", sys.argv[1]])
signal.alarm(120)
shown = b""
while not re.search(sys.argv[2].encode(), shown):
    shown += os.read(terminal, 65536)
os.killpg(child, signal.SIGKILL)
sys.stdout.buffer.write(shown)
)");
  return must(folder, formatted("/usr/bin/python3 terminal.py {} {}", shell_quoted(line),
                                shell_quoted(pattern)))
      .out;
}

TEST(Progress, ShowsForWorkThatSaysNothingOfItself) {
  shown_until(Scratch(), endless_sql, R"(\rstepbase sql: \d)");
}

TEST(Progress, SaysWhatRunsAndHowFarItIs) {
  const Scratch folder;
  shown_until(folder,
              "yes 999999,2 | head -1000000 >n.csv; stepbase multiple --input n.csv >/dev/null",
              R"(reading n.csv: \d+% after)");
  shown_until(folder, "stepbase-gen multiples --n 1..999999 --method full-bfs",
              R"(multiples: \d+% after .* left)");
}

// The endless query is a clock. It starts at the first result, before which status rightly shows.
TEST(Progress, IsSilentWhenQuietOrWaitingForInputOrAfterResultsWentDownAPipe) {
  const std::string shown =
      shown_until(Scratch(),
                  formatted("stepbase-gen multiples --n 1..999999 --method full-bfs --quiet & "
                            "sleep 200 | stepbase board --input - & "
                            "yes 10/,01/ | stepbase board --input - | (read; {} & cat >/dev/null)",
                            endless_sql),
                  R"(stepbase sql: [2-9]\.)");
  EXPECT_THAT(shown.substr(shown.find("stepbase sql")),
              ::testing::Not(::testing::ContainsRegex("multiples|board|reading")));
}

TEST(Progress, IsWipedBeforeResults) {
  const std::string shown =
      shown_until(Scratch(), "yes 99990,2 | head -1000000 >n.csv; stepbase multiple --input n.csv",
                  R"(reading n.csv[^=]*=)");
  EXPECT_THAT(shown.substr(shown.rfind("reading")),
              ::testing::ContainsRegex("^[^\r]*\r +\r[0-9]+="));
}

}  // namespace
}  // namespace stepbase::testing
