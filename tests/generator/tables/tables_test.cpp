#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <map>

#include "generator/generate.hpp"
#include "generator/sets/boards_job.hpp"
#include "generator/words/words_job.hpp"
#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/solve/board_flow.hpp"
#include "schema/tables/sets/set_reader.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

TEST(Tables, EqualPlainBfsAndTheMatchingOnRandomShapes) {
  expect_property(60, [] {
    const std::string like = any_board();
    const std::string rule = any_rule();
    const BoardSet set(Board::parse(like), Board::parse(like).pieces(), parse_move_rule(rule));
    const Scratch folder;
    Jobs jobs;
    jobs.push_back(std::make_unique<BoardsJob>(
        SetRequest{set, "a", any_of<Method>({Method::fast, Method::full_bfs}), true}));
    jobs.push_back(std::make_unique<BoardsJob>(SetRequest{set, "b"}));
    generate(jobs, {.database = folder.path("any.db")});

    Store store(folder.path("any.db"));
    SetReader table(store, *store.manifest.find<SetEntry>("a"));
    BoardFlow flow(set.cells());
    plain::BoardGraph graph(like, rule);
    Distribution all;
    for (StateId source = 0; source < graph.boards.size(); ++source) {
      std::vector<int> expected;
      for (const int steps : graph.steps_from(source)) {
        expected.push_back(steps == 255 ? unreached : steps);
      }
      all.add(Distribution::of(expected));
      RC_ASSERT(table.steps_from(table.index().board_at(source)) == expected);
      const StateId target = source * 31 % expected.size();
      RC_ASSERT(table.steps(table.index().board_at(source), table.index().board_at(target))
                    .value_or(unreached) == expected[target]);
      RC_ASSERT(flow.steps(Board::parse(graph.boards[source]), Board::parse(graph.boards[target]))
                    .value_or(unreached) == expected[target]);
    }
    RC_ASSERT(store.manifest.find<SetEntry>("a")->pairs.steps == all);
    RC_ASSERT(store.manifest.find<SetEntry>("b")->pairs ==
              store.manifest.find<SetEntry>("a")->pairs);
  });
}

TEST(Tables, HistogramsEqualTheOutsideOnes) {
  SKIP_WITHOUT(case_path("board_histograms.csv"));
  std::map<Words, std::multiset<std::string>> sets;
  for (const Words& row : case_rows("board_histograms.csv")) {
    sets[{row[0], row[1], row[2]}].insert(row[3] + "|" + row[4]);
  }
  EXPECT_EQ(sets.size(), 10);
  for (const auto& [set, expected] : sets) {
    const Scratch folder;
    must(folder, formatted("stepbase-gen boards --like '{}' --pieces {} --moves {} --name it {}",
                           set[0], set[1], set[2], set[1] == "10" ? "--no-distances" : ""));
    const Words found = lines(stock_sql(folder, "SELECT steps, pairs FROM board_histogram"));
    EXPECT_EQ(std::multiset(found.begin(), found.end()), expected) << set[0];
    must(folder, formatted("stepbase-gen boards --like '{}' --pieces {} --moves {} --name it "
                           "--no-distances --search sweep --force",
                           set[0], set[1], set[2]));
    EXPECT_EQ(lines(stock_sql(folder, "SELECT steps, pairs FROM board_histogram")), found)
        << set[0];
  }
}

// OEIS A375853, and twice A143945.
TEST(Tables, DistanceSumsEqualThePublishedOnes) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 1x8 && stepbase-gen boards --size 1x10 && "
       "for side in 4 5 6 7 8; do stepbase-gen boards --size ${side}x$side --pieces 1; done");
  EXPECT_EQ(stock_sql(folder,
                      "SELECT group_concat(distance_sum) FROM (SELECT * FROM board_sets ORDER BY "
                      "height, width)"),
            "22880,419900,640,2000,5040,10976,21504");
}

TEST(Tables, BlocksOfNarrowAndWideValuesMakeOneTable) {
  // The diameter is 30, which needs a byte. Only boards of one parity have it, so one block is
  // narrow.
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --size 1x13 --pieces 3 && stepbase-gen boards --size 1x11 --pieces "
       "4..6 --moves king && stepbase-gen verify");
  EXPECT_EQ(must(folder, "stepbase board 1110000000000/ 0000000000111/ --no-live").out, "30\n");
}

TEST(Tables, FullBfsGivesTheDigestOfFast) {
  const Scratch folder;
  const std::string ns = is_sanitized ? "1..50" : "1..1000";
  const std::string size = is_sanitized ? "3x4" : "4x4";
  for (const char* method : {"fast", "full-bfs"}) {
    must(folder,
         formatted(
             "stepbase-gen boards --size {2} --method {0} --db {0}.db && stepbase-gen multiples "
             "--n {1} --method {0} --db {0}.db",
             method, ns, size));
  }
  EXPECT_EQ(digest_of(folder, "full-bfs.db"), digest_of(folder, "fast.db"));
  EXPECT_THAT(must(folder, "stepbase info --db full-bfs.db").out, HasSubstr("method full-bfs"));
}

TEST(Tables, WordsRecordTheMethodThatRan) {
  const Scratch folder;
  must(folder, "{ seq 1000 13 9000; seq 100 7 999; } >list.txt");
  const auto method_of = [&](const std::string& options, const std::string& file) {
    must(folder, formatted("stepbase-gen words list.txt {} --db {}", options, file));
    return must(folder, "stepbase info --format json --db " + file).json()["tables"][0]["method"];
  };
  EXPECT_EQ(method_of("--histogram", "fast.db"), "fast");
  EXPECT_EQ(method_of("--histogram --method full-bfs", "full.db"), "full-bfs");
  EXPECT_EQ(method_of("--method full-bfs", "none.db"), "fast");
  EXPECT_EQ(digest_of(folder, "full.db"), digest_of(folder, "fast.db"));
  must(folder, "stepbase-gen verify --db full.db");
}

TEST(Tables, EverySimdTargetAndThreadCountGivesOneDigest) {
  WordList words;
  for (int number = 1000; number < 9000; number += 7) words.add_text(std::to_string(number));
  std::set<std::string> digests;
  int threads = 0;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const Scratch folder;
    Jobs jobs;
    for (const char* name : {"4x4-7", "3x4-6-king", "1x15-4"}) {
      jobs.push_back(std::make_unique<BoardsJob>(
          SetRequest{*BoardSet::named(name), name, Method::fast, true}));
    }
    jobs.push_back(std::make_unique<WordsJob>(
        DictionaryEntry{.name = "numbers", .has_histogram = true}, words, WordList()));
    generate(jobs, {.database = folder.path("stepbase.db"), .threads = ++threads});
    digests.insert(digest_of(folder));
    if (threads == 1) must(folder, "stepbase-gen verify");
  }
  hwy::SetSupportedTargetsForTest(0);
  EXPECT_EQ(digests.size(), 1);
}

TEST(Tables, TheDigestIgnoresOrderAndFollowsTheAnswers) {
  const Scratch folder;
  must(folder,
       "export STEPBASE_DB=a.db; stepbase-gen boards --size 2x3 --pieces 0..6 && stepbase-gen "
       "multiples --n 1..120");
  must(folder,
       "export STEPBASE_DB=b.db; stepbase-gen multiples --n 70..120 && stepbase-gen boards --size "
       "2x3 --pieces 4..6 && "
       "stepbase-gen multiples --n 1..80 --m 3..10 && stepbase-gen boards --size 2x3 --pieces 0..3 "
       "--no-distances");
  EXPECT_NE(digest_of(folder, "a.db"), digest_of(folder, "b.db"));
  EXPECT_EQ(
      must(folder, "echo 7 2 7 3 | xargs -n2 | stepbase multiple --input - --db b.db --format json")
          .values("via"),
      Json({"live", "table"}));
  must(folder,
       "export STEPBASE_DB=b.db; stepbase-gen multiples --n 1..120 && stepbase-gen boards --size "
       "2x3 --pieces 0..6 && stepbase-gen verify");
  EXPECT_EQ(digest_of(folder, "a.db"), digest_of(folder, "b.db"));
}

TEST(Budget, WhatCannotFitIsRefusedWithWhatWould) {
  const Scratch folder;
  expect_refusal(run(folder, "stepbase-gen boards --size 5x6 --memory 1000G"), 2, "--no-distances");
  expect_refusal(
      run(folder,
          "stepbase-gen boards --size 5x5 --no-distances --search blocks --threads 8 --memory 1G"),
      2, "--threads 1");
  expect_refusal(run(folder, "stepbase-gen boards --size 1x56 --pieces 5"), 2,
                 "255 steps, past the limit of 254");
  expect_refusal(run(folder, "stepbase-gen multiples --n 1000000 --method full-bfs --memory 1G"), 2,
                 "--method fast");
  EXPECT_THAT(must(folder, "stepbase-gen boards --size 5x5 --no-distances --dry-run").out,
              ::testing::ContainsRegex("5,200,300 states; memory .* disk .* time"));
  EXPECT_THAT(folder.names(), ::testing::IsEmpty());
}

}  // namespace
}  // namespace stepbase::testing
