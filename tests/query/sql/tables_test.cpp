#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

// The stock views share no code with the virtual tables.
TEST(VirtualTables, GiveTheRowsOfTheStockViewsUnderEveryKindOfCondition) {
  const Scratch folder;
  add_fixture(folder, 1);
  must(folder, "stepbase-gen upgrade");
  const auto expect_same = [&](const char* view, const char* condition) {
    // The shell prints a REAL with fewer digits than we do.
    const char* columns =
        view == std::string("multiples") ? "n, m, length, multiple, quote(value)" : "*";
    const std::string sql =
        formatted("SELECT {} FROM {} WHERE {} ORDER BY 1, 2, 3", columns, view, condition);
    EXPECT_TRUE(our_rows(folder, sql) ==
                must(folder, "sqlite3 stepbase.db " + shell_quoted(sql)).out)
        << sql;
  };
  for (const char* condition : {"1",
                                "steps = 3",
                                "steps > 6.5",
                                "steps BETWEEN 2 AND 3.5",
                                "steps < 1",
                                "steps >= 1e30",
                                "steps IS NULL",
                                "steps NOT NULL AND set_name = '3x3-2-knight'",
                                "steps IN (1, 7)",
                                "steps = NULL",
                                "steps < 'a' AND set_name = 'ring'",
                                "steps IS (SELECT NULL)",
                                "steps <> 2 AND set_name = 'RING' COLLATE NOCASE",
                                "source = '110/000/000'",
                                "target = '110/1#0/000' AND steps > 2",
                                "source = '110/110/000' AND target = '000/011/011'",
                                "source = '110/110/000' AND target = '110/000/000'",
                                "source = 'no board'",
                                "source IS NULL",
                                "set_name = CAST('ring' AS BLOB)",
                                "source GLOB '11?/0*' AND steps > 2",
                                "target LIKE '%/1#_/%'",
                                "source LIKE '1%' AND target GLOB '00*1'",
                                "source > '110/1' AND target = '000/011/011'",
                                "target BETWEEN '011/' AND '100/010/011'",
                                "source < x'00' AND set_name LIKE 'RI%'",
                                "set_name = '1x8-4'",
                                "source = '110/110/000' AND source = '000/011/011'",
                                "source IN ('110/110/000', '10000000000000000/')",
                                "(source = '110/110/000' AND steps < 3) OR (target = '110/100/100' "
                                "AND steps < 4) OR steps = 16"}) {
    expect_same("board_distances", condition);
  }
  for (const char* condition :
       {"1", "n = 23", "n > 29 AND m <= 2", "n = 33", "m = 3", "m = 11", "n = 2.5", "n IS NULL",
        "length IS NULL", "(n = 7 AND m < 3) OR (n = 37) OR (m = 2 AND n < 9)"}) {
    expect_same("multiples", condition);
  }
}

TEST(VirtualTables, AConditionOnBoardsGivesOneResultOrAnErrorHoweverItIsWritten) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 2x2 --pieces 1 && stepbase-gen goal 10/00");
  for (const char* boards : {"SELECT board FROM goal_distances",
                             "SELECT target AS board FROM board_distances WHERE source = '00/01'",
                             "SELECT target AS board FROM stepbase_board_targets('00/01')"}) {
    const std::string start = formatted(
        "WITH mine (typed) AS (VALUES ('01/00'), ('1. ..'), ('oops')), ours AS NOT MATERIALIZED "
        "({}) ",
        boards);
    for (const std::string form :
         {"SELECT count(*) FROM mine JOIN ours ON board = typed{}",
          "SELECT count(*) FROM mine JOIN ours ON typed{} = board",
          "SELECT count(typed) FROM ours LEFT JOIN mine ON board = typed{}",
          "SELECT count(*) FROM mine WHERE typed{} IN (SELECT board FROM ours)",
          "SELECT count(*) FROM ours WHERE board{} IN (SELECT typed FROM mine)",
          "SELECT 3 - count(*) FROM mine WHERE typed{} NOT IN (SELECT board FROM ours)",
          "SELECT 4 - count(*) FROM ours WHERE board{} NOT IN (SELECT typed FROM mine)"}) {
      const auto with = [&](const char* collation) {
        return start + std::string(form).replace(form.find("{}"), 2, collation);
      };
      EXPECT_EQ(our_rows(folder, with(" COLLATE stepbase_board")), "2\n") << with("");
      const Outcome plain = our_sql(folder, with(""));
      if (plain.code == 0) {
        EXPECT_EQ(plain.out, "1\n") << with("");
      } else {
        EXPECT_THAT(plain.err, HasSubstr(R"("1. .." is written "10/00" here)")) << with("");
      }
    }
  }
}

TEST(VirtualTables, ABlobMatchesNoKeyOnAnyPass) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 12/30");
  EXPECT_EQ(
      our_rows(folder,
               "WITH passes (pass) AS (VALUES (1), (2), (3)) SELECT count(*) FROM (SELECT "
               "CAST('12/30' AS BLOB) AS key LIMIT 1) CROSS JOIN passes CROSS JOIN goal_distances "
               "WHERE name = key OR board = x'31322F3330'"),
      "0\n");
}

TEST(VirtualTables, JoinByLookupInAnySpellingUnderTheCollation) {
  const Scratch folder;
  add_usual_database(folder);
  const std::string mine =
      "WITH typed (id, a, b) AS (VALUES (1, 1111000011100010, '1.1./.1.1/1.1./.1.1'), (2, '10/00', "
      "'00/01'), (3, 'oops', NULL)) ";
  expect_refusal(our_sql(folder, "SELECT * FROM board_distances WHERE source = 1111000011100010"),
                 2, "put COLLATE stepbase_board");
  const std::string any = " COLLATE stepbase_board";
  for (
      const auto& [sql, rows] : std::vector<std::pair<std::string, std::string>>{
          {"SELECT count(*), min(source) FROM board_distances WHERE source = '1111000011100010'" +
               any,
           "12870|1111/0000/1110/0010\n"},
          {"SELECT count(*) FROM board_distances WHERE steps = 0 AND target <> '1111000011100010'" +
               any,
           "12869\n"},
          {"SELECT count(*) FROM board_distances WHERE source" + any +
               " IN ('1111000011100010', "
               "'1111/0000/1110/0010')",
           "12870\n"},
          {mine + "SELECT id, steps FROM typed LEFT JOIN board_distances ON a = source" + any +
               " AND b = target" + any,
           "1|4\n2|\n3|\n"},
          {mine + "SELECT id, steps FROM board_distances JOIN typed ON b = target" + any +
               " WHERE source = "
               "'1111/0000/1110/0010'",
           "1|4\n"},
          {mine + "SELECT id, multiple FROM typed LEFT JOIN multiples ON n = id * 500 AND m = 3",
           "1|1500\n2|12000\n3|\n"},
          {"SELECT count(*) FROM board_distances WHERE source GLOB '1111/1110/1*'", "12870\n"},
          {"SELECT steps FROM stepbase_board_targets('10/00') WHERE target = '../.1'" + any, "2\n"},
          {"SELECT count(*) FROM board_distances WHERE steps = 20", "144\n"},
          {"SELECT n, m FROM multiples WHERE n = 23 AND multiple = 1035", "23|4\n"}}) {
    const Outcome outcome = run(folder, "ulimit -t 60; stepbase sql " + shell_quoted(sql));
    EXPECT_EQ(outcome.out, rows) << sql;
    EXPECT_EQ(outcome.err, "") << sql;  // no scan is a full one
  }
}

TEST(VirtualTables, CompareMultiplesAsNumbers) {
  const Scratch folder;
  add_usual_database(folder);
  must(folder, "stepbase-gen multiples --digits 01");
  EXPECT_EQ(our_rows(folder, "SELECT count(*) FROM multiples WHERE m = 2 AND multiple > 1000000"),
            "24\n");
  for (const char* view : {"multiples", "digit_multiples"}) {
    for (const char* bound :
         {"1035", "'1035'", "1034.5", "1e6", "1e30", "0", "-7", "0.001", "9e999", "n * 9"}) {
      EXPECT_EQ(
          our_rows(folder, formatted("SELECT sum(multiple > {1}), sum({1} = multiple) FROM {0} "
                                     "WHERE length < 300",
                                     view, bound)),
          stock_sql(folder, formatted("SELECT sum(value > {1}), sum({1} = value) FROM {0} "
                                      "WHERE length < 300",
                                      view, bound)) +
              '\n')
          << view << " " << bound;
    }
    EXPECT_EQ(
        our_rows(folder, formatted("SELECT multiple FROM {} ORDER BY 1", view)),
        stock_sql(folder, formatted("SELECT multiple FROM {} ORDER BY length, 1", view)) + '\n');
  }
  EXPECT_EQ(
      our_rows(folder,
               "SELECT count(*) FROM main.multiples AS stock CROSS JOIN multiples AS ours USING "
               "(n, m) WHERE ours.value IS stock.value"),
      "10000\n");
}

TEST(VirtualTables, SayWhatAFullScanWillReadAndCheckWhatTheyRead) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 3x3 && stepbase-gen multiples --n 1..30");
  EXPECT_THAT(our_sql(folder, "SELECT * FROM board_distances LIMIT 1").err,
              HasSubstr("reading 15,876 rows"));
  EXPECT_THAT(our_sql(folder, "SELECT * FROM multiples LIMIT 1").err,
              HasSubstr("reading 300 rows"));

  must(folder,
       "sqlite3 stepbase.db \"UPDATE internal_distances SET data = zeroblob(length(data)); UPDATE "
       "internal_multiples SET m4 = '1058'\"");
  expect_refusal(our_sql(folder, "SELECT * FROM board_distances WHERE steps = 2"), 3, "checksum");
  expect_refusal(our_sql(folder, "SELECT * FROM multiples WHERE n = 23"), 3, "checksum");
}

TEST(TableFunctions, KeepEveryRowUnderOrAndNeverAssumeAnArgument) {
  const Scratch folder;
  add_fixture(folder, 1);
  must(folder, "stepbase-gen drop accents");
  const Words words{"cog", "dog", "dot", "hot", "log", "lot"};
  std::size_t near = 0;
  for (const char* source : {"hot", "cog"}) {
    near += std::ranges::count_if(plain::reach_of_word(source, words),
                                  [](const auto& target) { return target.second.steps < 3; });
  }
  EXPECT_EQ(our_rows(folder,
                     "SELECT count(*) FROM stepbase_ladder_targets WHERE (source = 'hot' AND steps "
                     "< 3) OR (source = 'cog' AND steps < 3) OR (source = 'hot' AND steps < 1)"),
            formatted("{}\n", near));
  EXPECT_EQ(
      our_rows(folder,
               "SELECT moves, count(*) FROM stepbase_board_targets WHERE (source = '10/00' AND "
               "moves = 'king' AND steps = 1) OR (source = '10/00' AND moves = 'slide' AND steps = "
               "1) GROUP BY 1"),
      "king|3\nslide|2\n");
  EXPECT_EQ(
      our_rows(folder,
               "SELECT max(steps) FROM stepbase_board_targets('10/00') WHERE moves IS 'king'"),
      "1\n");
  const std::string targets = "SELECT count(*) FROM stepbase_board_targets('10/00') WHERE ";
  EXPECT_EQ(our_rows(folder, targets + "moves = 'king' OR moves = 'slide'"), "8\n");
  const Outcome either = our_sql(
      folder, targets + "(moves = 'king' AND steps = 1) OR (moves = 'slide' AND steps = 2)");
  EXPECT_TRUE(either.out == "4\n" || (either.code == 2 && either.out.empty())) << either;
  for (const char* condition : {"moves <> 'slide'", "moves = 'king' OR steps = 2"}) {
    expect_refusal(our_sql(folder, targets + condition), 2, "or write moves IN (...)");
  }
}

TEST(TableFunctions, GivePathsAndHintsThatAgreeWithPlainBfs) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 123/450");
  for (const auto& [source, target, rule] :
       {std::tuple{"450/123", "123/450", "slide"}, {"1#0/020/100", "0#1/001/200", "king"}}) {
    const plain::Reach reach = plain::reach_of_board(target, rule);
    const std::string call = formatted("('{}', '{}', '{}')", source, target, rule);
    const Words path =
        lines(our_rows(folder, "SELECT step, board FROM stepbase_board_path" + call));
    ASSERT_EQ(path.size(), reach.at(source).steps + 1);
    for (std::size_t step = 0; step < path.size(); ++step) {
      const Words cells = split(path[step], '|');
      EXPECT_EQ(cells[0], std::to_string(step));
      EXPECT_EQ(reach.at(cells[1]).steps, path.size() - 1 - step);
      const std::string before = step == 0 ? source : split(path[step - 1], '|')[1];
      EXPECT_EQ(plain::reach_of_board(before, rule).at(cells[1]).steps, step == 0 ? 0 : 1);
    }
    Words due;
    for (const auto& [board, found] : plain::reach_of_board(source, rule)) {
      if (found.steps == 1) due.push_back(formatted("{}|{}", board, reach.at(board).steps));
    }
    const Words hints = lines(our_rows(folder, "SELECT * FROM stepbase_board_hints" + call));
    EXPECT_THAT(hints, ::testing::UnorderedElementsAreArray(due));
    EXPECT_EQ(reach.at(split(hints[0], '|')[0]).steps, reach.at(source).steps - 1);
  }
  EXPECT_EQ(
      our_rows(folder,
               "SELECT count(*) FROM stepbase_board_path('213/450', '123/450');"
               "SELECT count(*), count(steps) FROM stepbase_board_hints('213/450', '123/450');"
               "SELECT count(*) FROM stepbase_board_path(NULL, '123/450');"
               "SELECT board FROM stepbase_board_path('AA00/0000', '', 'cars:cell')"),
      "0\n2|0\n0\nAA00/0000\n0AA0/0000\n00AA/0000\n");
  expect_refusal(our_sql(folder, "SELECT * FROM stepbase_board_path('123/450')"), 2,
                 "needs a target");
}

TEST(TableFunctions, GiveLaddersAndTheirHintsForEachRowOfAJoin) {
  const Scratch folder;
  must(folder, "printf '%s\\n' at cat cot dot hat | stepbase-gen words - --name few");
  EXPECT_EQ(our_rows(folder,
                     "SELECT step, word FROM (SELECT 'hat' AS first UNION ALL SELECT 'COT'), "
                     "stepbase_ladder_path(first, 'dot');"
                     "SELECT word, steps FROM stepbase_ladder_hints('cat', 'dot', 'few', 'edit')"),
            "0|hat\n1|cat\n2|cot\n3|dot\n0|cot\n1|dot\ncot|1\nat|3\nhat|3\n");
}

}  // namespace
}  // namespace stepbase::testing
