#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

TEST(Views, TheUsualSetHasItsPublishedFigures) {
  const Scratch folder;
  add_usual_database(folder);
  EXPECT_EQ(
      stock_sql(folder, "SELECT name, boards, components, diameter, distance_sum FROM board_sets"),
      "4x4-8|12870|1|20|1157100176");
  EXPECT_EQ(stock_sql(folder, "SELECT sum(pairs), sum(steps * pairs) FROM board_histogram"),
            "165636900|1157100176");
  EXPECT_EQ(stock_sql(folder, "SELECT sum(targets), sum(steps * targets) FROM board_profiles"),
            "165636900|1157100176");
  EXPECT_EQ(stock_sql(folder,
                      "SELECT multiple, length FROM multiples WHERE (n, m) IN (VALUES (23, 4), "
                      "(100, 1), (983, 1))"),
            "1035|4\n|\n" + std::string(982, '1') + "|982");
}

TEST(Views, RowsAndColumnsOfDistancesEqualPlainBfs) {
  const Scratch folder;
  add_usual_database(folder);
  // The first and second are their classes' least boards, and the others are not.
  for (const char* board : {"0000/0000/1111/1111", "0000/0001/0111/1111", "1111/0000/1110/0010",
                            "1010/0101/1010/0101"}) {
    Words expected;
    for (const auto& [other, reached] : plain::reach_of_board(board)) {
      expected.push_back(formatted("{}|{}", other, reached.steps));
    }
    for (const auto& [fixed, free] : {std::pair{"source", "target"}, {"target", "source"}}) {
      EXPECT_TRUE(
          lines(stock_sql(
              folder,
              formatted("SELECT {1}, steps FROM board_distances WHERE {0} = '{2}' ORDER BY 1",
                        fixed, free, board))) == expected)
          << board;
    }
  }
}

TEST(Views, EveryPairProfileAndEccentricityOfOddSetsEqualsPlainBfs) {
  // Between them: walls, components, each rule, and values of one and two hex digits.
  for (const auto& [like, rule] : {std::pair{"110/1#0/000", "king"},
                                   {"110/100/000", "knight"},
                                   {"10#10/10#00", "slide"},
                                   {"110000000000000000/", "slide"},
                                   {"1000000000000000000#0/", "king"},
                                   {"11/11", "slide"}}) {
    const Scratch folder;
    must(folder, formatted("stepbase-gen boards --like '{}' --moves {} --name odd", like, rule));
    plain::BoardGraph graph(like, rule);
    Words pairs;
    Words profiles;
    Words boards;
    const auto text = [](int steps) { return steps == 255 ? "" : std::to_string(steps); };
    for (std::uint32_t source = 0; source < graph.boards.size(); ++source) {
      const std::vector<std::uint8_t> steps = graph.steps_from(source);
      std::map<int, int> counts;
      for (std::uint32_t target = 0; target < steps.size(); ++target) {
        pairs.push_back(
            formatted("{}|{}|{}", graph.boards[source], graph.boards[target], text(steps[target])));
        ++counts[steps[target]];
      }
      for (const auto& [at, count] : counts) {
        profiles.push_back(formatted("{}|{}|{}", graph.boards[source], text(at), count));
      }
      counts.erase(255);
      double sum = 0;
      double reached = 0;
      for (const auto& [at, count] : counts) sum += at * count, reached += count;
      boards.push_back(formatted("{}|{}|{}", graph.boards[source], counts.rbegin()->first,
                                 static_cast<int>(sum / reached * 1009)));
    }
    EXPECT_TRUE(lines(stock_sql(
                    folder, "SELECT source, target, steps FROM board_distances ORDER BY 1, 2")) ==
                pairs)
        << like;
    EXPECT_EQ(
        lines(stock_sql(
            folder, "SELECT board, steps, targets FROM board_profiles ORDER BY 1, 2 NULLS LAST")),
        profiles);
    EXPECT_EQ(
        lines(stock_sql(
            folder,
            "SELECT board, eccentricity, CAST(mean_steps * 1009 AS INT) FROM boards ORDER BY 1")),
        boards);
  }
}

TEST(Views, FixingASourceOrATargetNeverScansPairs) {
  const Scratch folder;
  add_usual_database(folder);
  must(folder, "stepbase-gen boards --size 3x3 --pieces 1..4");
  for (const auto& [condition, keyed] :
       {std::pair{"source = 'a' AND target = 'b'", 2}, {"source = 'a'", 1}, {"target = 'b'", 1}}) {
    const Words plan = lines(stock_sql(
        folder, formatted("EXPLAIN QUERY PLAN SELECT * FROM board_distances WHERE {}", condition)));
    EXPECT_EQ(std::ranges::count_if(
                  plan, [](auto& line) { return line.find("AND board=?") != std::string::npos; }),
              keyed);
    EXPECT_THAT(plan, ::testing::Not(::testing::Contains(::testing::HasSubstr("AUTOMATIC"))));
  }
}

TEST(Views, AboutListsEveryViewWithAnExampleThatRunsInPython) {
  const Scratch folder;
  add_usual_database(folder);
  EXPECT_EQ(stock_sql(folder, "SELECT name FROM about ORDER BY 1"),
            stock_sql(folder,
                      "SELECT name FROM sqlite_schema WHERE name NOT GLOB 'internal_*' AND name "
                      "NOT GLOB 'sqlite_*' ORDER BY 1"));
  folder.write("examples.py",
               "import sqlite3\ndb = sqlite3.connect('file:stepbase.db?mode=ro', uri=True)\n"
               "print(sum(bool(db.execute(sql).fetchall()) for sql, in db.execute('SELECT example "
               "FROM about').fetchall()))\n");
  EXPECT_EQ(must(folder, "chmod a-w stepbase.db && /usr/bin/python3 examples.py").out, "9\n");
}

// Programs such as Datasette send every filter as text.
TEST(Views, EveryColumnComparesAlikeWithAValueAndWithItsText) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 2x3 && stepbase-gen goal 12/30 && stepbase-gen multiples --n "
       "1..30 && stepbase-gen multiples --digits 01 --base 3 --n 1..30 && echo 101 102 202 | "
       "stepbase-gen words - --pattern '\\d+' --name 7 --histogram && stepbase-gen patterns 12/30");
  std::string sql;
  for (const std::string& name : lines(stock_sql(
           folder, "SELECT v.name, c.name FROM about AS v, pragma_table_info(v.name) AS c"))) {
    const Words parts = split(name, '|');
    // An operand that is no column has no type of its own.
    sql += formatted(
        "SELECT '{2}', count({1}) > 0 AND min(CASE typeof({1}) WHEN 'text' THEN ({1} > 5) = ({1} > "
        "'5') ELSE ({1} > '0.5') = ({1} > 0.5) AND ({1} = '1') = ({1} = 1) END) FROM {0};",
        parts[0], parts[1], name);
  }
  for (const char* shell : {"sqlite3 stepbase.db ", "stepbase sql "}) {
    const Words verdicts = lines(must(folder, shell + shell_quoted(sql)).out);
    EXPECT_GT(verdicts.size(), 60);
    EXPECT_THAT(verdicts, ::testing::Each(::testing::EndsWith("|1"))) << shell;
  }
}

TEST(Views, TheValueOfAMultipleIsItsNumberInAnyBase) {
  const Scratch folder;
  add_usual_database(folder);
  must(folder,
       "stepbase-gen multiples --digits 1 --base 7 --n 1..1100 && stepbase-gen multiples --digits "
       "01 --n 1..100 && stepbase-gen multiples --digits 12 --base 3 --n 1..100");
  EXPECT_EQ(stock_sql(folder,
                      "SELECT count(*) FROM multiples WHERE m = 2 AND value > 1000000;"
                      "SELECT n, m FROM multiples WHERE multiple = 1035 AND n = 23"),
            "24\n23|4");
  folder.write("values.py", R"(import math, sqlite3
rows = sqlite3.connect("stepbase.db").execute("""SELECT 10, multiple, value FROM multiples
  UNION ALL SELECT base, multiple, value FROM digit_multiples""").fetchall()
for base, multiple, value in rows:
    exact = multiple and int(multiple, base)
    if exact is None or exact < 2**63:
        assert value == exact and type(value) is type(exact), (base, multiple, value)
    else:
        assert math.isclose(value, exact if exact < 2**1024 else math.inf), (base, multiple, value)
print(len(rows))
)");
  EXPECT_EQ(must(folder, "/usr/bin/python3 values.py").out, "11300\n");
}

TEST(Views, TablesOfTheSameDigitsGiveEachRowOnce) {
  const Scratch folder;
  must(folder,
       "stepbase-gen multiples --digits 01 --n 1..20 && stepbase-gen multiples --digits 01 --n "
       "11..30 --name more && stepbase-gen multiples --digits 01 --base 2 --n 1..5");
  EXPECT_EQ(stock_sql(folder, "SELECT base, count(*), sum(n) FROM digit_multiples GROUP BY 1"),
            "2|5|15\n10|30|465");
}

TEST(Views, AGoalWithoutRowsFailsToBeReadAndSaysWhereTheyAre) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 12345/67890 --name large");
  const auto expect_failures = [&] {
    for (const char* rest : {"", "WHERE name = 'large'", "WHERE steps = 50 ORDER BY board",
                             "JOIN goals USING (name) WHERE board = goal"}) {
      const Outcome outcome =
          run(folder, "sqlite3 stepbase.db " +
                          shell_quoted(formatted("SELECT count(*) FROM goal_distances {}", rest)));
      EXPECT_NE(outcome.code, 0) << rest;
      EXPECT_THAT(outcome.err, ::testing::HasSubstr("the goal large has too many boards for this "
                                                    "view: read goal_distances in `stepbase sql`"));
    }
  };
  expect_failures();
  must(folder, "stepbase-gen goal 12/30");
  expect_failures();
  EXPECT_EQ(
      stock_sql(
          folder,
          "PRAGMA trusted_schema = OFF; SELECT count(*) FROM goal_distances WHERE name "
          "= '12/30'; SELECT count(*) FROM goals JOIN goal_distances USING (name) WHERE has_rows"),
      "12\n12");
}

TEST(Views, KnuthsWordsHaveTheirPublishedFigures) {
  SKIP_WITHOUT(case_path("sgb-words.txt"));
  const Scratch folder;
  must(folder, "stepbase-gen words --histogram " + shell_quoted(case_path("sgb-words.txt")));
  EXPECT_EQ(stock_sql(folder,
                      "SELECT dictionary, count(*), sum(degree) / 2, count(DISTINCT component), "
                      "sum(degree = 0), max(eccentricity) FROM words"),
            "sgb-words|5757|14135|853|671|29");
  EXPECT_EQ(
      stock_sql(folder, "SELECT count(*) FROM words GROUP BY component ORDER BY 1 DESC LIMIT 1"),
      "4493");
  EXPECT_EQ(stock_sql(folder, "SELECT max(steps), sum(pairs) = 5757 * 5757 FROM ladder_histogram"),
            "29|1");
}

TEST(Views, WordsOfSeveralLengthsHaveComponentsOfTheirOwn) {
  const Scratch folder;
  folder.write("few.txt", "cat\ncot\ndot\nelk\nat\nit\n");
  must(folder, "stepbase-gen words few.txt --histogram && stepbase-gen words few.txt --name bare");
  EXPECT_EQ(stock_sql(folder,
                      "SELECT word, length, degree, component, eccentricity FROM words WHERE "
                      "dictionary = 'few' ORDER BY 2, 1"),
            "at|2|1|1|1\nit|2|1|1|1\ncat|3|1|2|2\ncot|3|2|2|1\ndot|3|1|2|2\nelk|3|0|3|0");
  EXPECT_EQ(stock_sql(folder, "SELECT * FROM ladder_histogram ORDER BY 2, 3"),
            "few|2|0|2\nfew|2|1|2\nfew|3||6\nfew|3|0|4\nfew|3|1|4\nfew|3|2|2");
  EXPECT_EQ(stock_sql(folder,
                      "SELECT count(*), count(eccentricity) FROM words WHERE dictionary = 'bare'"),
            "6|0");
}

}  // namespace
}  // namespace stepbase::testing
