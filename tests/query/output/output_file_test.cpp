#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

TEST(OutputFiles, AFailedWriteKeepsTheOldFileAndLeavesNoOther) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 3x3; seq 1000 9999 >list.txt");
  for (const auto& [command, file] :
       {std::pair{"report --output page.html", "page.html"},
        {"sample ladder --words list.txt --steps 1 --judge leetcode --output-dir . --replace",
         "01.in"}}) {
    folder.write(file, "the old one");
    const Words before = folder.names();
    expect_refusal(run(folder, std::string("ulimit -f 1; stepbase --quiet ") + command), 3,
                   "cannot write");
    EXPECT_EQ(read_file(folder.path(file)), "the old one");
    EXPECT_EQ(folder.names(), before);
  }
}

TEST(OutputFiles, NeverReplaceADatabase) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 2x2 && cp stepbase.db big.db && ln -s stepbase.db link.html && "
       "sqlite3 mine.json 'CREATE TABLE mine (x)' && touch new.db && cksum * >.sums");
  for (const std::string command :
       {"stepbase report --db big.db --output stepbase.db",
        "stepbase report --db big.db --output link.html", "stepbase report --output big.db-wal",
        "stepbase report --output new.db", "stepbase report --output /dev/fd/3 3<>big.db",
        "echo 10/00,00/01 | stepbase pack board --input - --output mine.json"}) {
    expect_refusal(run(folder, command), 2, "an SQLite database");
  }
  must(folder, "cksum * | cmp - .sums");
}

TEST(OutputFiles, NeverReplaceWhatCameThroughStandardInput) {
  const Scratch folder;
  const std::string list = R"(["hot", "dot", "dog"])";
  folder.write("words.json", list);
  folder.write("rows.csv", "hot,dog\n");
  const std::string pack = "stepbase pack ladder --input rows.csv --words - --quiet --output ";
  for (const std::string start : {"<words.json ", "cat words.json | "}) {
    expect_refusal(run(folder, start + pack + "words.json"), 2, "the file on standard input");
    EXPECT_EQ(read_file(folder.path("words.json")), list);
    folder.write("other.json", " " + list);
    must(folder, start + pack + "other.json && grep -q puzzles other.json");
  }
  folder.write("rows.json", "10/00,00/01\n10/00,01/00\n");
  expect_refusal(
      run(folder, "head -1 rows.json | stepbase pack board --input /dev/stdin --output rows.json"),
      2, "the file on standard input");
}

TEST(TestFolders, KeepTheirTestsUnlessToldToReplaceThem) {
  const Scratch folder;
  must(folder, "mkdir tests && echo mine >tests/01.in && echo notes >tests/README");
  const std::string sample =
      "stepbase sample board --steps 2 --seed 1 --judge chesscbg --output-dir tests ";
  expect_refusal(run(folder, sample), 2, "tests already holds 1 test (01); --append");
  expect_refusal(run(folder, sample + "--append --replace"), 2, "not both");
  expect_refusal(run(folder, sample + "--replace <tests/01.in"), 2, "standard input");
  EXPECT_EQ(must(folder, "ls tests | xargs; cat tests/01.in").out, "01.in README\nmine\n");
  EXPECT_EQ(must(folder, sample + "--append >/dev/null; cat tests/01.in tests/02.out").out,
            "mine\n2\n");
  EXPECT_EQ(must(folder, sample + "--replace >/dev/null; stepbase judge chesscbg tests/01.in").out,
            "2\n");
}

TEST(TestFolders, GetEveryTestThoughTheReaderOfTheIndexGoes) {
  const Scratch folder;
  must(folder,
       "set -o pipefail; stepbase sample board --steps 9 --number 300 --path --seed 1 --judge "
       "chesscbg --edge-cases --output-dir tests | head -1");
  EXPECT_EQ(must(folder, "ls tests/*.in | wc -l; ls tests/*.out | wc -l").out, "304\n304\n");
}

TEST(OutputFiles, KeepTheirModeAndLinkAndMayBePipes) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 2x2; echo old >real.html; chmod 640 real.html; ln -s real.html "
       "link.html");
  const std::string page = must(folder, "stepbase report --output -").out;
  EXPECT_EQ(
      must(folder, "stepbase report --output link.html; readlink link.html; stat -c %a real.html")
          .out,
      "real.html\n640\n");
  EXPECT_EQ(read_file(folder.path("real.html")), page);
  EXPECT_EQ(must(folder, "stepbase report --output /dev/stdout | cat").out, page);
  EXPECT_EQ(must(folder, "{ stepbase report --output /dev/stdout; echo end; } >>log; cat log").out,
            page + "end\n");
}

}  // namespace
}  // namespace stepbase::testing
