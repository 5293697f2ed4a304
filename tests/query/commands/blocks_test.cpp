#include <gmock/gmock.h>

#include <set>

#include "stepbase/stepbase.hpp"
#include "tests/plain/plain_blocks.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

const std::string klotski =
    R"( BAAC/BAAC/DFFE/DGHE/I00J '????/????/????/?AA?/?AA?' --moves blocks )";
const std::string jam = " 000B/AA0B/0000/00DD --moves cars ";

TEST(Blocks, KlotskiTakesItsPublishedStepsInEachMetric) {
  const Scratch folder;
  EXPECT_EQ(
      must(folder, "for m in cell line piece; do stepbase board" + klotski + "--metric $m; done")
          .out,
      "116\n90\n81\n");
  EXPECT_EQ(
      must(folder, "stepbase targets board BAAC/BAAC/DFFE/DGHE/I00J --moves blocks | wc -l").out,
      "25955\n");
  EXPECT_EQ(
      must(
          folder,
          R"sh(stepbase sql "SELECT stepbase_board_steps('BAAC/BAAC/DFFE/DGHE/I00J', '????/????/????/?AA?/?AA?', 'blocks:cell')")sh")
          .out,
      "116\n");
  EXPECT_EQ(Tablebase().blocks("cars", "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM").steps, 60);
}

TEST(Blocks, AMoveNamesItsPieceAndCheckReadsEveryFormOfOurAnswers) {
  const Scratch folder;
  const Json answer =
      must(folder, "stepbase board 00B/AAB/000/000 --moves cars --path --format json").json();
  EXPECT_EQ(answer["target"], R"(???/?AA/???/???)");
  EXPECT_EQ(answer["moves"].dump(), R"([[1,3,3,3,"B"],[2,1,2,2,"A"]])");
  folder.write("moves.json", answer["moves"].dump());
  must(folder, "stepbase check board 00B/AAB/000/000 --moves cars --solution moves.json");
  for (const std::string& puzzle : {jam, klotski}) {
    for (const char* output : {"", "--format json", "--format csv", "| grep moves:"}) {
      must(folder, "stepbase board" + puzzle + "--path " + output + " | stepbase check board" +
                       puzzle + "--solution -");
    }
  }
}

TEST(Blocks, CheckJudgesTheUsualNotationOfRushHour) {
  const Scratch folder;
  const auto verdict = [&](const std::string& moves, const std::string& more = "") {
    return run(folder, "echo '" + moves +
                           "' | stepbase check board 00B/AAB/000/000 --moves cars --solution - "
                           "--format text " +
                           more)
        .out;
  };
  EXPECT_EQ(verdict("B+2 A+1"), "optimal\n2 steps; the best is 2\n");
  EXPECT_EQ(verdict("c2-c4 a2-b2"), "optimal\n2 steps; the best is 2\n");
  EXPECT_EQ(verdict("B+2, A+1", "--metric cell"), "optimal\n3 steps; the best is 3\n");
  EXPECT_THAT(verdict("b+1 b+1 a+1"), HasSubstr("valid, not optimal"));
  EXPECT_THAT(verdict("A+1"), HasSubstr("A does not fit at (2,2)"));
  EXPECT_THAT(verdict("Q-1"), HasSubstr("there is no such car"));
  EXPECT_THAT(verdict("A (2,1) -> (3,1)"), HasSubstr("A has no free way to (3,1)"));
}

TEST(Blocks, ABoardWithLettersAndNoRuleGetsAHint) {
  const Scratch folder;
  for (const char* command :
       {"stepbase board IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", "stepbase-gen goal XXB0/00B0/ZZ00",
        "echo IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM | stepbase board --input - >/dev/null"}) {
    expect_refusal(run(folder, command), 2,
                   "give --moves cars (as in Rush Hour) or --moves blocks");
  }
  expect_refusal(run(folder, "stepbase board 10/00 00/01 --metric cell"), 2,
                 "--metric needs --moves blocks");
  expect_refusal(run(folder, "stepbase board AA.B --moves cars"), 2, "could be one row of a grid");
  expect_refusal(run(folder, "stepbase-gen goal AA0B/000B --moves cars --dry-run"), 2,
                 "none matches the target");
  expect_refusal(run(folder, "stepbase-gen boards --moves cars"), 2,
                 "a set has pieces of one cell");
  expect_refusal(run(folder, "stepbase board" + klotski + "--memory 100K"), 2,
                 "allow more with --memory, or store a table with `stepbase-gen goal BAAC/");
}

TEST(Blocks, ATableAnswersForAnyOfItsBoardsAndShowsInSqlAndStats) {
  const Scratch folder;
  const std::string target = R"( --target '????/????/????/?AA?/?AA?' --moves blocks )";
  const std::string live = must(folder, "stepbase sample board --like BAAC/BAAC/DFFE/DGHE/I00J" +
                                            target + "--steps 5..90 --number 9 --seed 1")
                               .out;
  EXPECT_THAT(must(folder, "stepbase-gen goal BAAC/BAAC/DFFE/DGHE/I00J --dry-run" + target).out,
              HasSubstr("25,955 states"));
  must(folder, "stepbase-gen goal BAAC/BAAC/DFFE/DGHE/I00J --name klotski" + target +
                   "&& stepbase-gen verify");
  EXPECT_EQ(must(folder,
                 "stepbase sample board --set klotski --steps 5..90 --number 9 --seed 1 --no-live")
                .out,
            live);
  EXPECT_EQ(
      must(
          folder,
          R"(stepbase board ZAAC/ZAAC/GFFH/DIJE/D00E '????/????/????/?AA?/?AA?' --moves blocks --no-live)")
          .out,
      "70\n");
  EXPECT_EQ(run(folder, "stepbase board" + klotski + "--metric cell --no-live").code, 3);

  EXPECT_EQ(stock_sql(folder, "SELECT name, moves, boards FROM goals"), "klotski|blocks|25955");
  const std::string farthest = stock_sql(folder, "SELECT farthest FROM goals");
  const std::string sql =
      "SELECT board FROM goal_distances WHERE steps = " + farthest + " ORDER BY 1";
  const Words hardest = lines(stock_sql(folder, sql));
  EXPECT_EQ(lines(must(folder, "stepbase sql '" + sql + "'").out), hardest);
  EXPECT_EQ(must(folder, "stepbase sql \"SELECT steps FROM goal_distances WHERE board = '" +
                             hardest[0] + "'\"")
                .first_line(),
            farthest);
  EXPECT_THAT(
      hardest,
      ::testing::Contains(
          must(folder, "stepbase sample board --set klotski --steps max | cut -f1").first_line()));
  EXPECT_THAT(must(folder, "stepbase stats klotski").out, HasSubstr("farthest " + farthest));
  EXPECT_THAT(must(folder, "stepbase report --output -").out, HasSubstr("piece to bring"));
  must(folder, "stepbase-gen drop klotski && stepbase-gen verify");
}

TEST(Blocks, InventedLevelsHaveExactParsNoSpareCarAndTheSameSeedOnOneCore) {
  const Scratch folder;
  for (const std::string options : {"--size 5x5", "--size 6x6 --walls 1..2"}) {
    const std::string command =
        "stepbase sample board --moves cars --steps 5..8 --number 4 --seed 1 --seconds 600 " +
        options;
    const std::string levels = must(folder, command).out;
    EXPECT_EQ(must(folder, "SLURM_CPUS_PER_TASK=1 " + command).out, levels);
    int due = 5;
    for (const std::string& line : lines(levels)) {
      const Words cells = split(line, '\t');
      EXPECT_EQ(plain::layout_steps(cells[0], cells[1], "cars:line"), due);
      EXPECT_EQ(cells[0].find('#') != std::string::npos, options.ends_with('2'));
      for (const char car : std::set(cells[0].begin(), cells[0].end())) {
        std::string fewer = cells[0];
        std::ranges::replace(fewer, car, '0');
        EXPECT_TRUE(car <= 'A' || plain::layout_steps(fewer, cells[1], "cars:line") < due)
            << line << car;
      }
      EXPECT_EQ(cells[2], std::to_string(due++));
    }
    EXPECT_EQ(due, 9);
  }
  expect_refusal(
      run(folder,
          "stepbase sample board --moves cars --size 4x4 --steps 90 --seconds 0.05 --quiet"),
      1, "stopped looking at 90 steps");
}

TEST(Blocks, ArePackedWithHintsAsJson) {
  const Json pack =
      must(Scratch(),
           "echo 00B/AAB/000/000 | stepbase pack board --moves cars --input - --output -")
          .json();
  EXPECT_EQ(pack["moves"], "cars");
  const Json& known = pack["tables"][0]["known"];
  EXPECT_EQ(known.size(), 4);
  for (const auto& entry : known.items()) {
    EXPECT_EQ(entry.value(),
              *plain::layout_steps(entry.key(), pack["tables"][0]["target"], "cars:line"));
  }
}

TEST(Wildcards, LeaveTheOtherTilesAlikeEvenOnLargeBoards) {
  const Scratch folder;
  EXPECT_EQ(must(folder, R"(stepbase board 123/456/780 '???/???/??1')").first_line(),
            std::to_string(*plain::layout_steps("122/222/220", R"(???/???/??1)", "slide")));
  EXPECT_EQ(
      must(
          folder,
          R"(stepbase board 12345/6789A/BCDEF/GHIJK/LMNO0 '?????/?????/?????/?????/????1' --memory 2M)")
          .first_line(),
      std::to_string(*plain::layout_steps("12222/22222/22222/22222/22220",
                                          R"(?????/?????/?????/?????/????1)", "slide")));
}

TEST(Blocks, EachTargetIsAsFarAsItSaysWithItsOwnLetters) {
  const Words rows =
      lines(must(Scratch(), "stepbase targets board ABB/C00/CDE --moves blocks").out);
  EXPECT_GT(rows.size(), 20);
  for (const std::string& row : rows) {
    const Words cells = split(row, '\t');
    EXPECT_EQ(plain::layout_steps(cells[0], cells[1], "blocks:piece"), std::stoi(cells[2])) << row;
  }
}

TEST(Blocks, StepsThatRunOutOfLayoutsAreMadeUpFromTheOthers) {
  const Outcome outcome = must(Scratch(),
                               "stepbase sample board --moves cars --size 5x5 --steps 1..4 "
                               "--number 8 --seed 1 --seconds 600");
  EXPECT_EQ(lines(outcome.out).size(), 8);
  EXPECT_THAT(outcome.err, HasSubstr("too few were found at 1\n"));
}

TEST(Wildcards, AFewKeepParityAndPatterns) {
  const Scratch folder;
  EXPECT_EQ(run(folder, "stepbase board 1234/5678/9ABC/DEF0 '2134/5678/9ABC/DE??'").out,
            "Impossible\n");
  EXPECT_EQ(
      must(folder, "stepbase board EDF7/BC95/6021/48A3 '?123/4567/89AB/CDEF' --seconds 600").out,
      "57\n");
  for (const std::string target : {"?2?/45?", "1?3/?50", "?53/?21"}) {
    const Json answer =
        run(folder, "stepbase board 412/503 '" + target + "' --hints --format json").json();
    for (const Json& hint : answer["hints"]) {
      const std::optional<int> due = plain::layout_steps(hint["state"], target, "slide");
      EXPECT_EQ(hint["steps"], due ? Json(*due) : Json()) << target;
    }
  }
}

}  // namespace
}  // namespace stepbase::testing
