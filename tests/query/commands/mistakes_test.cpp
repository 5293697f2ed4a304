#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

TEST(Mistakes, GetOneLineAndTheInterfacesExitCode) {
  const Scratch folder;
  for (const auto& [command, text] : std::vector<std::pair<std::string, std::string>>{
           {"stepbase", "name a command"},
           {"stepbase bord 10/ 01/", "did you mean board?"},
           {"stepbase board 10/ 01/ --cuont", "did you mean --count?"},
           {"stepbase board 10/ 01/ -path", "did you mean --path?"},
           {"stepbase board", "give a board and its target"},
           {"stepbase board 10/ ''", "a board is blank"},
           {"stepbase board 1 2 3 0", "put quotes around"},
           {"stepbase board 1z/00 10/00", "row 1, column 2"},
           {"stepbase board 11/00 10/00", "2 and 1 pieces"},
           {"stepbase board 10/00 100/000", "2x2 and 2x3"},
           {"stepbase board 10/ 01/ --moves rook", "slide, king, knight"},
           {"stepbase board 10/ 01/ --format xml", "text, json, csv"},
           {"stepbase board 10/ 01/ --live --no-live", "not both"},
           {"stepbase board 10/ 01/ --db", "--db"},
           {"stepbase board 10/ 01/ --db --quiet", "--db"},
           {"stepbase board --input gone.csv", "gone.csv: No such file"},
           {"stepbase multiple 0 1", "n must be from 1"},
           {"stepbase multiple -5 1", "n must be from 1"},
           {"stepbase multiple 4294967319 4", "n must be from 1"},
           {"stepbase multiple 1000,000 2", "thousands or decimals"},
           {"stepbase multiple 1000.000 2", "thousands or decimals"},
           {"stepbase multiple 23 11", "m must be from 1 to 10"},
           {"stepbase ladder a b --words .", "Is a directory"},
           {"stepbase targets board 10/ --words x", "not for a board"},
           {"stepbase sample board", "--steps"},
           {"stepbase sql 'SELECT unknown'", "no such column"},
           {"stepbase-gen borads", "did you mean boards?"},
           {"stepbase-gen boards --size 4", "rows x columns"},
           {"stepbase-gen boards --pieces 17", "from 0 to 16"},
           {"stepbase-gen multiples --shard 0/4", "from 1 to 4"}}) {
    expect_refusal(run(folder, command), 2, text);
  }
  for (const char* command :
       {"stepbase multiple 23 4 --db gone.db", "STEPBASE_DB=gone.db stepbase multiple 23 4 --live",
        "stepbase multiple 23 4 --no-live", "stepbase info", "stepbase-gen verify",
        "stepbase-gen drop x"}) {
    expect_refusal(run(folder, command), 3, "there is no database");
  }
  EXPECT_THAT(folder.names(), ::testing::IsEmpty());
}

TEST(Mistakes, NameAFlagOnlyToThoseWhoHaveFlags) {
  const Scratch folder;
  must(folder, R"(stepbase-gen multiples --n 1; echo text >a.txt; printf 'a\0b' >b.txt)");
  expect_refusal(run(folder, "stepbase info --db a.txt"), 3, "name another with --db");
  expect_refusal(run(folder, "stepbase ladder a b --words b.txt"), 2, "--encoding UTF-16LE");
  for (const char* command :
       {"multiple 2 1", "ladder a b", "sql 'SELECT stepbase_multiple(2, 1)'"}) {
    expect_refusal(run(folder, formatted("stepbase {} --no-live", command)), 3,
                   "or leave out --no-live");
  }
  for (const char* name : {"a.txt", ""}) {
    EXPECT_THAT(error_of([&] { Tablebase{folder.path(name)}; }),
                ::testing::AllOf(HasSubstr(" is not a "), ::testing::Not(HasSubstr("--"))));
  }
}

TEST(Programs, ArePositionIndependentWithTheirCodeApartFromTheirHeaders) {
  for (const char* program : {"bin/stepbase", "bin/stepbase-gen"}) {
    const std::string layout =
        must(Scratch(), "readelf -lW " + shell_quoted(build_path(program))).out;
    EXPECT_THAT(layout, HasSubstr("type is DYN"));
    EXPECT_THAT(layout, ::testing::Not(::testing::ContainsRegex("LOAD +0x000000 [^\n]* R E ")));
  }
}

TEST(Help, EveryCommandHasExamples) {
  for (const char* command : {"",           " board",      " ladder",     " multiple",
                              " judge",     " targets",    " check",      " sample",
                              " stats",     " report",     " sql",        " info",
                              "-gen",       "-gen boards", "-gen goal",   "-gen multiples",
                              "-gen words", "-gen merge",  "-gen verify", "-gen drop",
                              "-slurm"}) {
    EXPECT_THAT(must(Scratch(), formatted("stepbase{} --help", command)).out,
                HasSubstr(formatted("Examples:\n  stepbase{}", command)));
  }
  EXPECT_EQ(must(Scratch(), "stepbase --version").out, "stepbase " STEPBASE_VERSION "\n");
}

TEST(Streams, AClosedPipeEndsQuietlyAndAFailedWriteDoesNot) {
  const Scratch folder;
  const Outcome closed = run(folder, "stepbase targets board 1111/1111/0000/0000 | head -1");
  EXPECT_EQ(closed.code, 0);
  EXPECT_EQ(closed.err, "");
  expect_refusal(run(folder, "stepbase multiple 23 4 >/dev/full"), 3,
                 "cannot write standard output");
  EXPECT_EQ(must(folder, "echo cot | stepbase ladder cat cot --words - --quiet").err, "");
}

TEST(Streams, AVerdictOutlivesItsReader) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 2x2 && stepbase-gen multiples --n 1..9 && sqlite3 stepbase.db "
       "'DELETE FROM internal_multiples'; echo 1 1 2 2 >a.txt");
  for (const auto& [command, code] :
       {std::pair{"stepbase check board 10/00 00/01 --solution a.txt", 1},
        {"stepbase board '1#0/' '0#1/'", 1},
        {"stepbase sample board --set 2x2-2 --steps 2 --number 99", 1},
        {"stepbase board --input a.txt", 2},
        {"stepbase-gen verify", 3}}) {
    // Standard output is a pipe whose reader has already ended.
    EXPECT_EQ(run(folder, formatted("exec 3> >(:); wait $!; {} >&3", command)).code, code)
        << command;
  }
}

TEST(Streams, OnlyATerminalGetsColour) {
  const Scratch folder;
  const auto on_terminal = [&](const std::string& command) {
    return must(folder,
                "TERM=xterm /usr/bin/python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' env -u "
                "NO_COLOR " +
                    command)
        .out;
  };
  must(folder, "stepbase-gen multiples --n 1..150");
  EXPECT_THAT(on_terminal("stepbase stats"), HasSubstr("\x1b["));
  EXPECT_THAT(on_terminal("NO_COLOR=1 stepbase stats"), ::testing::Not(HasSubstr("\x1b")));
  EXPECT_THAT(must(folder, "stepbase stats").out, ::testing::Not(HasSubstr("\x1b")));
}

TEST(Limits, AreMetWithAClearRefusalUnderACapOnMemoryAndTime) {
  if (is_sanitized) GTEST_SKIP() << "sanitizers cannot start under a cap on memory";
  const Scratch folder;
  const std::string wide = std::string(2048, '1') + std::string(2048, '0');
  std::string dominoes;
  for (int domino = 0; domino < 30; ++domino) dominoes += "10#";
  for (const auto& [command, text] : std::vector<std::pair<std::string, std::string>>{
           {"stepbase judge chesscbg /dev/zero", "limit of 64 MB"},
           {"stepbase board --input <(tr '\\0' 1 </dev/zero)", "limit of 64 MB"},
           {"stepbase ladder a b --words <(yes abcdef)", "limit of 20,000,000 entries"},
           {"stepbase ladder a b --words <(yes '[' | head -1000000)", "malformed or cut short"},
           {"stepbase ladder a b --words <(echo [; yes '\"abcdefghijklmnop\",')", "limit of 64 MB"},
           {"stepbase ladder " + std::string(257, 'a') + " b", "limit of 256 letters"},
           {"stepbase multiple 1000001 2", "1,000,000"},
           {"stepbase multiple 99999999999999999999 2", "too large"},
           {formatted("stepbase board {}/ {}/ --path", wide,
                      std::string(wide.rbegin(), wide.rend())),
            "past the limit"},
           {formatted("stepbase board '{}/' '{}/' --count", dominoes,
                      std::string(dominoes.rbegin() + 1, dominoes.rend()) + '#'),
            "past the limit"},
           {"stepbase targets board 11111111/11111111/00000000/00000000/00000000",
            "past the limit"},
           {"stepbase-gen boards --size 5x5 --no-distances --search blocks", "memory"},
           {"stepbase-gen boards --size 99999999999x2", "--size"}}) {
    expect_refusal(run(folder, "ulimit -v 700000 -t 60; " + command), 2, text);
  }
}

TEST(Text, StaysTextInCsvSqlAndTheReport) {
  const Scratch folder;
  folder.write("odd.txt", "<b>\n<i>\n=1+1\n=1+2\nit's\nit,s\n");
  must(folder, "stepbase-gen words odd.txt --pattern '.+' --histogram --name \"<i>'; DROP--\"");
  EXPECT_EQ(lines(must(folder, "stepbase ladder =1+1 =1+2 --format csv | tee out.csv").out)[1],
            R"('=1+1,'=1+2,1,live,"[""=1+1"",""=1+2""]")");
  EXPECT_EQ(must(folder, "stepbase ladder --input out.csv").out, "1\n");
  EXPECT_EQ(
      must(folder, "stepbase sql 'SELECT word, -1 AS n FROM words WHERE length = 4' --format csv")
          .out,
      "word,n\n'=1+1,-1\n'=1+2,-1\nit's,-1\n\"it,s\",-1\n");
  const std::string page = must(folder, "stepbase report --output -").out;
  EXPECT_THAT(page, HasSubstr("&lt;b&gt;"));
  EXPECT_THAT(page, ::testing::Not(::testing::ContainsRegex("<[bi]>")));
  expect_refusal(run(folder, "stepbase report --output ./stepbase.db"), 2, "the database itself");
}

}  // namespace
}  // namespace stepbase::testing
