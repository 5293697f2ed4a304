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
