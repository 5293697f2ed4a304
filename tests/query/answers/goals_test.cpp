#include <gmock/gmock.h>

#include <set>

#include "base/format.hpp"
#include "stepbase/stepbase.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

// With each kind under the name of another.
std::string with_kinds_renamed(std::string board) {
  const std::string kinds = "123456789ABCDEF";
  for (char& cell : board) cell = cell > '0' ? kinds[14 - kinds.find(cell)] : cell;
  return board;
}

TEST(GoalTable, AgreesWithLiveAndPlainBfsFromEitherEndUnderAnyNames) {
  expect_property(is_sanitized ? 8 : 40, [] {
    const Scratch folder;
    const std::string stored = any_number(0, 4) == 0 ? any_board() : any_board_with_kinds();
    const std::string goal = with_kinds_renamed(stored);
    const std::string rule = any_rule();
    const plain::Reach reach = plain::reach_of_board(goal, rule);
    const std::vector<std::string> boards = plain::boards_like(goal);
    std::string rows;
    for (int pair = 0; pair < 4; ++pair) {
      rows += formatted("{0},{1}\n{1},{0}\n", any_of(boards), goal);
    }
    folder.write("rows.csv", rows);
    must(folder, formatted("stepbase-gen goal '{}' --moves {}", stored, rule));
    const std::string ask =
        "stepbase board --input rows.csv --path --count --hints --paths 3 --format json --moves " +
        rule;
    const std::vector<Json> live = must(folder, ask + " --live").json_lines();
    const std::vector<Json> table = must(folder, ask + " --no-live").json_lines();
    for (std::size_t at = 0; at < 8; ++at) {
      const Json& answer = table.at(at);
      const std::string far = answer[at % 2 == 0 ? "source" : "target"];
      for (const char* key : {"steps", "count", "hints"}) {
        RC_ASSERT(answer[key].dump() == live[at][key].dump());
      }
      RC_ASSERT(answer["via"].get<std::string>() == "table");
      RC_ASSERT(answer["steps"].is_null() != reach.contains(far));
      if (!reach.contains(far)) continue;
      auto paths = answer["paths"].get<std::set<std::vector<std::string>>>();
      RC_ASSERT(paths.size() == live[at]["paths"].size());
      paths.insert(answer["path"].get<std::vector<std::string>>());
      RC_ASSERT(answer["count"].get<std::string>() == std::to_string(reach.at(far).solutions));
      for (const std::vector<std::string>& path : paths) {
        RC_ASSERT(std::ssize(path) == reach.at(far).steps + 1);
        RC_ASSERT(plain::is_board_path(path, rule));
        RC_ASSERT(path.back() == answer["target"].get<std::string>());
      }
    }
    const std::string targets = formatted("stepbase targets board '{}' --moves {} ", goal, rule);
    RC_ASSERT(must(folder, targets + "--no-live").out == must(folder, targets + "--live").out);
  });
}

TEST(GoalTable, AnswersOnlyForItsGoalAndRule) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 202/000/101 --moves knight");
  const Tablebase tablebase(folder.path("stepbase.db"));
  const Answer guarini =
      tablebase.board("101/000/202", "202/000/101", {.path = true}, MoveRule::knight);
  EXPECT_EQ(guarini.steps, 16);
  EXPECT_EQ(guarini.via, Via::table);
  EXPECT_TRUE(plain::is_board_path(guarini.path, "knight"));
  EXPECT_EQ(tablebase.board("101/000/202", "202/000/101").via, Via::live);
  EXPECT_EQ(tablebase.board("101/000/101", "110/000/011", {}, MoveRule::knight).via, Via::live);
  expect_refusal(run(folder, "stepbase board 102/000/201 201/000/102 --moves knight --no-live"), 3,
                 "no table");
  EXPECT_EQ(stock_sql(folder, "SELECT name, goal, moves FROM goals"),
            "202/000/101-knight|202/000/101|knight");
}

TEST(GoalTable, SqlHasThePlainStepsInTheStockViewAndOurs) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 12A/0A0 --name a && stepbase-gen goal 123/450 --name b");
  std::string due;
  for (const auto& [name, goal] : {std::pair{"a", "12A/0A0"}, {"b", "123/450"}}) {
    for (const auto& [board, reached] : plain::reach_of_board(goal)) {
      due += formatted("{} {} {}\n", name, board, reached.steps);
    }
  }
  const std::string select = "SELECT name || ' ' || board || ' ' || steps FROM goal_distances ";
  EXPECT_EQ(stock_sql(folder, select + "ORDER BY 1") + '\n', due);
  for (const char* where :
       {"1", "name = 'b' AND steps = 21", "steps BETWEEN 3 AND 4", "steps IS NULL",
        "board = '123/405'", "board = '123/540'", "board = '123/405' AND steps = 2",
        "board = 'x' OR steps = 1 OR name = 'a'", "board GLOB '0A*'"}) {
    const std::string sql = formatted("{} WHERE {} ORDER BY 1", select, where);
    EXPECT_EQ(lines(must(folder, "stepbase sql " + shell_quoted(sql)).out),
              lines(stock_sql(folder, sql)))
        << where;
  }
  EXPECT_EQ(must(folder,
                 "stepbase sql \"SELECT steps FROM goal_distances WHERE board = '12a/..a' COLLATE "
                 "stepbase_board\"")
                .out,
            "1\n");
  EXPECT_EQ(
      must(folder, "stepbase sql \"SELECT stepbase_board_steps('867/254/301', '123/456/780')\"")
          .out,
      "31\n");
}

TEST(GoalTable, SampleDrawsEachBoardAtItsDistanceOnce) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 1120/3004/0000 --name level");
  std::set<std::string> due;
  std::set<std::string> single;
  for (const auto& [board, reached] : plain::reach_of_board("1120/3004/0000")) {
    if (reached.steps == 3 || reached.steps == 4) due.insert(board);
    if (due.contains(board) && reached.solutions == 1) single.insert(board);
  }
  const std::string sample =
      "stepbase sample board --set level --steps 3..4 --seed 1 --format json --number ";
  const Json all = must(folder, sample + std::to_string(due.size())).values("source");
  EXPECT_EQ(all.get<std::set<std::string>>(), due);
  const Outcome few = run(folder, sample + "9999 --one-solution");
  EXPECT_EQ(few.code, 1);
  EXPECT_EQ(few.values("source").get<std::set<std::string>>(), single);
  EXPECT_EQ(must(folder, sample + "4").values("steps"), Json({3, 3, 4, 4}));
}

TEST(GoalTable, IsInInfoStatsAndTheReport) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 123/450");
  EXPECT_EQ(must(folder, "stepbase info --format json").json()["tables"][0]["boards"], 360);
  const Json stats = must(folder, "stepbase stats --format json").json();
  EXPECT_EQ(stats["hardest"], Json({"450/123", "123/450"}));
  EXPECT_EQ(stats["histogram"][1], Json({{"steps", 1}, {"boards", "2"}}));
  EXPECT_THAT(must(folder, "stepbase stats --format csv").out, HasSubstr("123/450,21,1,,"));
  EXPECT_THAT(must(folder, "stepbase report --output -").out, HasSubstr(">5</text>"));
}

TEST(Kinds, ShowInDrawingsAndAreFollowedByCheck) {
  const Scratch folder;
  EXPECT_EQ(must(folder, "stepbase board 1a/20 10/2a --path").out,
            "1\nstart   1\n1 A     1 v\n2 .     2 A'\nslides: U\n");
  for (const char* solution : {"2 1 3 1", "1/0/2/0"}) {
    folder.write("mine.txt", solution);
    EXPECT_EQ(
        must(folder, "stepbase check board 1/2/0/0 1/0/2/0 --solution mine.txt").json()["optimal"],
        true);
  }
  folder.write("mine.txt", "2/0/1/0");
  EXPECT_EQ(run(folder, "stepbase check board 1/2/0/0 1/0/2/0 --solution mine.txt").json()["valid"],
            false);
}

TEST(Kinds, OneKindUnderAnyNameUsesTheStoredSet) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 2x3 --pieces 2");
  EXPECT_EQ(must(folder, "stepbase targets board 770/000 --no-live").out,
            must(folder, "stepbase targets board 770/000 --live").out);
}

TEST(Goals, ATableServesItsGoalRotatedReflectedAndRenamed) {
  const Scratch folder;
  must(folder, "stepbase-gen goal '123/450/#66'");
  must(folder, "stepbase-gen goal 123/450");
  for (const std::string goal : {"054/321", "41/52/03", "0A/WB/1C", "#41/652/603"}) {
    const plain::Reach reach = plain::reach_of_board(goal);
    std::string rows;
    Json due = Json::array();
    for (const auto& [board, reached] : reach) {
      if (due.size() == 400) break;
      rows += board + ',' + goal + '\n' + goal + ',' + board + '\n';
      due.insert(due.end(), 2, reached.steps);
    }
    folder.write("rows.csv", rows);
    const Outcome answers =
        must(folder, "stepbase board --input rows.csv --no-live --path --format json");
    EXPECT_EQ(answers.values("steps"), due) << goal;
    for (const Json& path : answers.values("path")) EXPECT_TRUE(plain::is_board_path(path));
  }
}

TEST(Goals, AGoalThatIsAlreadyServedIsStoredOnlyUnderAName) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 123/450");
  EXPECT_THAT(must(folder, "stepbase-gen goal 213/450").err,
              ::testing::HasSubstr("the table 123/450 answers for this goal too"));
  must(folder, "stepbase-gen goal 03/52/41 --force && stepbase-gen goal 213/450 --name twin");
  EXPECT_EQ(stock_sql(folder, "SELECT name FROM goals ORDER BY name"), "123/450\ntwin");
}

TEST(Goals, ASearchPastItsLimitNamesTheOptionAndTheCommandForATable) {
  const Scratch folder;
  const std::string query = "stepbase board 9876/5430/0021 1234/5678/9000 --moves king ";
  expect_refusal(run(folder, query + "--memory 1K"), 2,
                 "allow more with --memory, or store a table with `stepbase-gen goal "
                 "1234/5678/9000 --moves king`");
  expect_refusal(run(folder, query + "--seconds 0.000001"), 2, "steps; allow more with --seconds");
  expect_refusal(run(folder, query + "--seconds 0"), 2, "--seconds is a number of seconds above 0");
}

}  // namespace
}  // namespace stepbase::testing
