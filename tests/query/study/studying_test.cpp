#include <gmock/gmock.h>

#include "base/format.hpp"
#include "stepbase/stepbase.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

TEST(Stats, GiveMeanMedianDiameterAndAHardestPair) {
  const Scratch folder;
  add_usual_database(folder);
  EXPECT_THAT(must(folder, "stepbase stats 4x4-8").out,
              HasSubstr("mean 6.99, median 7, diameter 20"));
  const std::vector<Json> tables = must(folder, "stepbase stats --format json").json_lines();
  EXPECT_EQ(plain::reach_of_board(tables[0]["hardest"][0]).at(tables[0]["hardest"][1]).steps, 20);
  EXPECT_EQ(tables[1]["hardest"], Json({"983", "1"}));
  EXPECT_THAT(must(folder, "stepbase stats 4x4-8 --format csv").out, HasSubstr("\n4x4-8,20,144,"));
}

// The command that runs it in the stock shell, with the extension loaded.
std::string in_sqlite3(const char* database, const std::string& sql) {
  const std::string load = shell_quoted(".load " + build_path("lib/stepbase/stepbase"));
  // A sanitized extension needs the sanitizer in its host from the start.
  const char* runtime = is_sanitized
                            ? "ASAN_OPTIONS=detect_leaks=0 LD_PRELOAD=\"$(ldd \"$(type -P "
                              "stepbase)\" | awk '/libasan|libstdc/ { print $3 }' | xargs)\" "
                            : "";
  return formatted("{}sqlite3 {} {} {}", runtime, database, load, shell_quoted(sql));
}

TEST(SqlFunctions, AnswerAlikeBuiltInAndLoadedWithAndWithoutTables) {
  const Scratch folder;
  const std::string sql =
      "SELECT stepbase_board_steps('1111/0000/1110/0010', '1010/0101/1010/0101'), "
      "stepbase_board_steps('10/00', '00/01', 'king'),"
      " stepbase_board_steps('1#0/', '0#1/'), stepbase_board_steps(NULL, 'x'), "
      "stepbase_multiple(23, 4), stepbase_multiple(100, 1),"
      " stepbase_ladder_steps('cold', 'WARM'), (SELECT count(*) FROM "
      "stepbase_board_targets('1111/1111/0000/0000')),"
      " (SELECT count(*) FROM stepbase_board_targets(NULL)), (SELECT steps FROM "
      "stepbase_ladder_targets('cold') WHERE target = 'warm'),"
      " (SELECT sum(steps) FROM (SELECT '10/00' AS b UNION SELECT '100/') JOIN "
      "stepbase_board_targets(b, 'king'))";
  const std::string expected = "4|1|||1035||4|12870|0|4|6\n";
  for (const char* database : {":memory:", "stepbase.db"}) {
    EXPECT_EQ(must(folder, "stepbase sql " + shell_quoted(sql)).out, expected);
    EXPECT_EQ(must(folder, in_sqlite3(database, sql) + " 2>&1").out, expected);
    add_usual_database(folder);
  }
  EXPECT_THAT(must(folder, "ldd " + shell_quoted(build_path("lib/stepbase/stepbase.so"))).out,
              ::testing::Not(HasSubstr("sqlite")));
}

TEST(SqlFunctions, CanBeKeptFromSearchingOnAConnectionWithNoFile) {
  const Scratch folder;
  EXPECT_THAT(
      run(folder, in_sqlite3(":memory:", "SELECT stepbase_no_live(), stepbase_multiple(23, 4)"))
          .err,
      HasSubstr("no table for"));
}

TEST(SqlFunctions, ABadArgumentIsAnErrorThatNamesTheCause) {
  const Scratch folder;
  must(folder, "stepbase-gen multiples --n 1..30");
  for (const auto& [call, text] :
       {std::pair{"stepbase_multiple(0, 1)", "n must be"},
        {"stepbase_multiple(2.5, 1)", "whole number"},
        {"stepbase_board_steps('110/', '100/')", "2 and 1 pieces"},
        {"stepbase_ladder_steps('a', 'b', 'none')", "no stored dictionary"},
        {"* FROM stepbase_board_targets('z/')", "column 1"},
        {"* FROM stepbase_board_targets", "needs a source"}}) {
    expect_refusal(run(folder, "stepbase sql " + shell_quoted(formatted("SELECT {}", call))), 2,
                   text);
  }
  must(folder, "sqlite3 stepbase.db \"UPDATE internal_multiples SET m4 = '1058' WHERE n = 23\"");
  expect_refusal(run(folder, "stepbase sql 'SELECT stepbase_multiple(23, 4)'"), 3, "verify");
}

TEST(Sql, IsReadOnlyAndKeepsTypes) {
  const Scratch folder;
  must(folder, "stepbase-gen multiples --n 1..30");
  for (const char* sql :
       {"DELETE FROM internal_multiples", "CREATE TABLE t (x)", "VACUUM INTO 'copy.db'",
        "PRAGMA user_version = 3", "ATTACH 'new.db' AS new"}) {
    EXPECT_EQ(run(folder, "stepbase sql " + shell_quoted(sql)).code, 2) << sql;
  }
  EXPECT_THAT(folder.names(), ::testing::ElementsAre("stepbase.db"));
  EXPECT_EQ(must(folder,
                 "stepbase sql \"SELECT 1 a, 1 << 60 b, 0.5 c, NULL d, 'x\\\"' e, x'0aff' f\" "
                 "--format json")
                .out,
            R"({"a":1,"b":"1152921504606846976","c":0.5,"d":null,"e":"x\"","f":"0AFF"})"
            "\n");
  expect_refusal(run(folder, "stepbase sql 'SELECT * FROM multiple'"), 2,
                 "did you mean multiples?");
}

TEST(Sql, EveryRealIsValidJsonAndReadsBackExactly) {
  const Scratch folder;
  for (const char* real : {"0.00001", "1e300", "-2.5e-300", "1e16", "7.0", "-0.0", "0.1"}) {
    const Json value =
        must(folder, formatted("stepbase sql 'SELECT {} AS x' --format json", real)).json()["x"];
    EXPECT_TRUE(value.is_number_float()) << real;
    EXPECT_DOUBLE_EQ(value, std::stod(real));
  }
}

TEST(Api, AnswersWithPathsAndHintsAndSurvivesErrors) {
  const Scratch folder;
  add_usual_database(folder);
  Tablebase tablebase(folder.path("stepbase.db"));
  EXPECT_THAT(error_of([&] { std::ignore = tablebase.board("1z/", "10/"); }),
              HasSubstr("column 2"));
  const Answer board =
      tablebase.board("1111/0000/1110/0010", "1010/0101/1010/0101", {.path = true, .hints = true});
  EXPECT_TRUE(board.steps == 4 && board.via == Via::table && board.hints[0].steps == 3);
  EXPECT_TRUE(board.path.size() == 5 && plain::is_board_path(board.path));
  EXPECT_EQ(Tablebase().board("10/00", "00/01", {}, MoveRule::king).steps, 1);
  EXPECT_EQ(tablebase.multiple(23, 4), "1035");
  EXPECT_EQ(tablebase.multiple(100, 1), std::nullopt);
  tablebase.use_words({"hot", "dot", "dog", "COG"});
  EXPECT_THAT(tablebase.ladder("hit", "cog").path,
              ::testing::ElementsAre("hit", "hot", "dot", "dog", "cog"));
  tablebase.use_dictionary("english");
  EXPECT_EQ(tablebase.ladder("cold", "warm").steps, 4);
  try {
    const Tablebase missing(folder.path("gone.db"));
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_EQ(error.kind(), Error::Kind::storage);
  }
}

TEST(Stats, OfABoardIsSearchedLiveOrReadFromATableThatServesIt) {
  const Scratch folder;
  std::map<int, int> due;
  for (const auto& [board, reached] : plain::reach_of_board("210/011", "king")) {
    ++due[reached.steps];
  }
  const auto expect_due = [&](const std::string& command) {
    std::map<int, int> found;
    const Json stats = must(folder, command + " --moves king --format json").json();
    for (const Json& bar : stats["histogram"]) {
      found[bar["steps"]] = std::stoi(bar["boards"].get<std::string>());
    }
    EXPECT_EQ(found, due) << command;
  };
  expect_due("stepbase stats 210/011");
  expect_due("stepbase stats 111/200 --target 210/011");
  must(folder, "stepbase-gen goal 50/33/03 --moves king && stepbase-gen goal 123/450");
  expect_due("stepbase stats 210/011 --no-live");
  EXPECT_EQ(must(folder, "stepbase stats 123/450 12/30 --format json").values("diameter"),
            Json({21, 6}));
  expect_refusal(run(folder, "stepbase stats 1234/5678/9AB0 --memory 1M"), 2,
                 "`stepbase-gen goal 1234/5678/9AB0`");
}

TEST(Report, ShowsAGapInTheStoredMultiples) {
  const Scratch folder;
  must(folder, "stepbase-gen multiples --n 1..70 && stepbase-gen multiples --n 5001..5071");
  const std::string page = must(folder, "stepbase report --output -").out;
  EXPECT_THAT(page, ::testing::HasSubstr("not stored: n 71..5000"));
  EXPECT_THAT(page, ::testing::AllOf(::testing::HasSubstr("n 70, m 2:"),
                                     ::testing::HasSubstr("n 5001..5003, m 2:")));
}

TEST(Report, WritesAllOfAnAxisInOneNotation) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 2x18 --no-distances && stepbase-gen boards --size 3x3");
  const std::string labels =
      " --log --format svg | grep -o 'anchor=\"end\"[^<]*' | cut -d'>' -f2 | xargs";
  EXPECT_THAT(must(folder, "stepbase stats 2x18-18" + labels).first_line(),
              ::testing::MatchesRegex("1( 1e[0-9]+)+"));
  EXPECT_EQ(must(folder, "stepbase stats 3x3-4" + labels).first_line(), "1 10 100 1k 10k");
}

}  // namespace
}  // namespace stepbase::testing
