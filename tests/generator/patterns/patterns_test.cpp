#include <gmock/gmock.h>

#include "generator/generate.hpp"
#include "generator/goals/goal_job.hpp"
#include "generator/patterns/patterns_job.hpp"
#include "generator/verify.hpp"
#include "query/answers/answers.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

TEST(PatternTables, EqualTheGoalTableAndPlainBfsAndAreProved) {
  expect_property(is_sanitized ? 15 : 80, [] {
    const AnyTiles tiles = any_tiles();
    const Goal& goal = tiles.goal;
    RC_PRE(goal.board.pieces() > 0);
    const Scratch folder;
    const auto stored = [&](const std::string& file, std::unique_ptr<Job> job) {
      Jobs jobs;
      jobs.push_back(std::move(job));
      generate(jobs, {.database = folder.path(file), .threads = 2, .quiet = true});
      verify(folder.path(file), {}, ignore_note);
      return std::make_unique<Store>(folder.path(file));
    };
    Answers guided(stored("patterns.db", std::make_unique<PatternsJob>(goal, std::nullopt,
                                                                       2000 << any_number(0, 7))),
                   Lookup::table_only, {.seconds = 600});
    Answers looked_up(
        stored("goal.db", std::make_unique<GoalJob>(goal, std::nullopt, Method::fast)),
        Lookup::table_only);

    const plain::Reach reach = plain::reach_of_board(goal.board.spelling(), tiles.plain_rule);
    for (int tries = 0; tries < 6; ++tries) {
      const Board other =
          tries % 2 == 0
              ? any_order_of(goal.board)
              : Board::parse(std::next(reach.begin(), any_number(0, reach.size() - 1))->first);
      const Board& source = tries < 4 ? other : goal.board;
      const Goal target{tries < 4 ? goal.board : other, goal.rule};
      const PairAnswer found = guided.boards.answer(source, target, {.count = true, .hints = true});
      const PairAnswer due =
          looked_up.boards.answer(source, target, {.count = true, .hints = true});
      RC_ASSERT(found.steps == plain::steps_in(reach, other.spelling()));
      RC_ASSERT(found.via == Via::patterns && found.steps == due.steps && found.count == due.count);
      RC_ASSERT(std::ranges::equal(found.hints, due.hints, {}, &Hint::steps, &Hint::steps));
    }
  });
}

TEST(PatternTables, GiveKorfsPublishedStepsInTheRowsOrderAsLiveSearchDoes) {
  SKIP_WITHOUT(case_path("fifteen.csv"));
  const Scratch folder;
  std::string rows;
  std::string due;
  for (const Words& row : case_rows("fifteen.csv")) {
    if (is_sanitized && std::stoi(row[1]) > 45) continue;
    rows += row[0] + ",0123/4567/89AB/CDEF\n";
    due += row[1] + '\n';
  }
  folder.write("korf.csv", rows);
  must(folder, std::string("stepbase-gen patterns 1234/5678/9ABC/DEF0 --size ") +
                   (is_sanitized ? "1M" : "50M"));
  const std::string command = "stepbase board --input korf.csv --seconds 600 --path ";
  const std::string guided = must(folder, command + "--no-live").out;
  EXPECT_EQ(must(folder, command + "--live").out, guided);
  folder.write("guided.txt", guided);
  EXPECT_EQ(must(folder, "cut -f1 guided.txt").out, due);
}

TEST(PatternTables, ShowInEveryViewOfTheFileAndCanBeDropped) {
  const Scratch folder;
  EXPECT_THAT(must(folder, "stepbase-gen patterns 123/456/780 --size 20K --dry-run").out,
              HasSubstr("by the patterns"));
  must(folder, "stepbase-gen patterns 123/456/780");
  // With every piece in one pattern, it holds the 8-puzzle's published distances.
  EXPECT_EQ(
      stock_sql(folder,
                "SELECT name, pieces, entries, farthest, round(mean_steps, 2) FROM pattern_tables"),
      "123/456/780-patterns|12345678|181440|31|21.97");
  EXPECT_EQ(must(folder, "stepbase board 867/254/301 --no-live --format json").json()["via"],
            "patterns");
  EXPECT_EQ(
      must(folder,
           "stepbase sql \"SELECT stepbase_board_steps('012/345/678', '806/547/231')\" --no-live")
          .out,
      "31\n");
  EXPECT_EQ(must(folder, "stepbase info --format json").json()["tables"][0]["kind"], "patterns");
  EXPECT_THAT(must(folder, "stepbase stats").out, HasSubstr("farthest 31"));
  EXPECT_THAT(must(folder, "stepbase report --output -").out, HasSubstr("181,440"));

  EXPECT_THAT(must(folder, "stepbase-gen patterns 012/345/678").err,
              HasSubstr("answers for this goal too"));
  expect_refusal(run(folder, "stepbase-gen patterns 123/456/780 --size 20K"), 2,
                 "replace it with --force");
  expect_refusal(run(folder, "stepbase-gen patterns 123/400"), 2, "patterns need one empty cell");
  must(folder, "stepbase-gen drop 123/456/780-patterns && stepbase-gen verify");
  EXPECT_EQ(stock_sql(folder, "SELECT count(*) FROM pattern_tables"), "0");
}

TEST(PatternTables, DamageFailsALookupAndAForgedEntryFailsTheProof) {
  const Scratch folder;
  must(folder, "stepbase-gen patterns 123/450 && cp stepbase.db forged.db");
  must(folder, "sqlite3 stepbase.db 'UPDATE internal_distances SET data = zeroblob(length(data))'");
  expect_refusal(run(folder, "stepbase board 412/503"), 3, "fails its checksum");

  const PatternsEntry entry = *Store(folder.path("forged.db")).manifest.all<PatternsEntry>()[0];
  {
    Database database(folder.path("forged.db"), Database::Access::write, "forged.db");
    std::string codes(ChunkReader(database, entry.chunks()).bytes_from(0));
    codes[3] ^= 1;
    RowSink rows(database, RowSink::Mode::insert);
    ChunkWriter chunks(rows, entry.chunks());
    chunks.append(codes);
    chunks.finish();
  }
  EXPECT_THAT(run(folder, "stepbase-gen verify --db forged.db").err,
              HasSubstr("an entry has wrong steps"));
}

TEST(PatternTables, ASearchPastItsLimitNamesTheirCommand) {
  expect_refusal(
      run(Scratch(), "stepbase board FEDC/AB89/2651/3740 0123/4567/89AB/CDEF --seconds 0.01"), 2,
      "steps; allow more with --seconds, or store a table with `stepbase-gen patterns "
      "0123/4567/89AB/CDEF`");
}

TEST(HardRows, KeepTheirOrderAmongEasyAndBadOnes) {
  const Scratch folder;
  folder.write("rows.csv",
               "867/254/301,123/456/780\n10/00,00/01\n12/30,12/40\n412/503,123/"
               "450\nnonsense,x\n123/540,123/450\n");
  const Outcome outcome =
      run(folder, "stepbase board --input rows.csv | cut -c1-13; exit ${PIPESTATUS[0]}");
  EXPECT_EQ(outcome.out, "31\n2\nerror: line 3\n5\nerror: line 5\nImpossible\n");
  EXPECT_THAT(outcome.err, HasSubstr("rows.csv line 3"));
  EXPECT_EQ(outcome.code, 2);
}

TEST(PatternTables, ASmallOneIsOutgrownByLivePatternsAndByALargerOne) {
  const Scratch folder;
  must(folder, "stepbase-gen patterns 1234/5678/9ABC/DEF0 --size 20K");
  const std::string query = "stepbase board FEDC/AB89/2651/3740 0123/4567/89AB/CDEF ";
  expect_refusal(run(folder, query + "--no-live --seconds 0.01"), 2,
                 "--name 0123/4567/89AB/CDEF-more-patterns");
  if (!is_sanitized) {
    EXPECT_EQ(must(folder, query + "--seconds 100").out, "80\n");
  }
  EXPECT_THAT(must(folder, "stepbase-gen patterns 0123/4567/89AB/CDEF --size 1M").out,
              HasSubstr("wrote"));
}

}  // namespace
}  // namespace stepbase::testing
