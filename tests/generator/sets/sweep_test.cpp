#include "generator/sets/sweep/sweep.hpp"

#include <gmock/gmock.h>

#include <map>

#include "generator/generate.hpp"
#include "generator/sets/set_jobs.hpp"
#include "puzzles/boards/index/board_index.hpp"
#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/model/named_graphs.hpp"
#include "schema/store.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

PairSummary plain_pairs(const std::string& like, const std::string& rule) {
  plain::BoardGraph graph(like, rule);
  PairSummary pairs;
  for (std::uint32_t source = 0; source < graph.boards.size(); ++source) {
    const std::vector<std::uint8_t>& steps = graph.steps_from(source);
    for (std::uint32_t target = 0; target < steps.size(); ++target) {
      if (steps[target] == 255) continue;
      if (steps[target] > pairs.steps.diameter()) {
        pairs = {pairs.steps, graph.boards[source], graph.boards[target]};
      }
      pairs.steps.add(steps[target], 1);
    }
  }
  return pairs;
}

TEST(Sweep, EqualsTheBlockSearchAndPlainBfsOnRandomShapesAndGraphs) {
  expect_property(is_sanitized ? 20 : 150, [] {
    const bool is_graph = any_number(0, 1) == 0;
    const AnyGraph graph = any_graph(10);
    const Board shape = is_graph ? Board(1, graph.vertices) : Board::parse(any_board()).shape();
    const std::string plain_rule = is_graph ? graph.plain_rule : any_rule();
    const Rule rule =
        is_graph ? Rule(graph_of(graph.vertices, graph.links)) : parse_move_rule(plain_rule);
    std::vector<SetRequest> requests;
    for (int pieces = any_number(0, shape.free_cells());
         pieces <= shape.free_cells() && requests.size() < 2; ++pieces) {
      requests.push_back({BoardSet(shape, pieces, rule), std::to_string(pieces)});
    }
    const Scratch folder;
    generate(set_jobs(requests, Search::sweep, 1e9), {.database = folder.path("sweep.db")});
    generate(set_jobs(requests, Search::blocks, 1e9), {.database = folder.path("blocks.db")});
    const Manifest swept = Store(folder.path("sweep.db")).manifest;
    RC_ASSERT(swept.digest() == Store(folder.path("blocks.db")).manifest.digest());
    for (const SetEntry* entry : swept.all<SetEntry>()) {
      RC_ASSERT(entry->is_swept);
      RC_ASSERT(entry->pairs ==
                plain_pairs(BoardIndex(entry->set).board(0).spelling(), plain_rule));
    }
  });
}

TEST(Sweep, HistogramsEqualTheLargeOutsideOnes) {
  SKIP_WITHOUT(case_path("large_histograms.csv"));
  std::map<Words, Words> sets;
  for (const Words& row : case_rows("large_histograms.csv")) {
    sets[{row[0], row[1], row[2]}].push_back(row[3] + '|' + row[4]);
  }
  EXPECT_EQ(sets.size(), 4);
  for (const auto& [set, due] : sets) {
    if (set[0] == "6x6" || (is_sanitized && set[0] != "4x10")) continue;  // bench/ has 6x6
    const Scratch folder;
    must(folder, formatted("stepbase-gen boards --size {} --pieces {} --moves {} --no-distances && "
                           "stepbase-gen verify",
                           set[0], set[1], set[2]));
    EXPECT_EQ(
        lines(stock_sql(folder, "SELECT steps, exact_pairs FROM board_histogram ORDER BY steps")),
        due)
        << set[0];
  }
}

// On a path, the steps are the sum over the links of how many more pieces one board has to the
// left.
TEST(Sweep, CountsPast128BitsAreExactEverywhere) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --graph path:64 --no-distances && stepbase-gen verify");
  const Words due = lines(must(folder, R"py(python3 -c "
from math import comb
def ways(cut, left): return comb(cut, left) * comb(64 - cut, 32 - left)
print(sum(ways(cut, a) * ways(cut, b) * abs(a - b) for cut in range(64) for a in range(33) for b in range(33)))
print(comb(64, 32) ** 2)
print(2 * 63 * comb(62, 31))")py")
                              .out);
  EXPECT_EQ(stock_sql(folder,
                      "SELECT exact_distance_sum, typeof(distance_sum), typeof(edges), diameter "
                      "FROM board_sets"),
            due[0] + "|real|real|1024");
  EXPECT_EQ(stock_sql(folder, "SELECT decimal_sum(exact_pairs) FROM board_histogram"), due[1]);
  EXPECT_EQ(
      stock_sql(folder, "SELECT typeof(pairs) FROM board_histogram WHERE steps < 2 ORDER BY steps"),
      "integer\nreal");
  EXPECT_EQ(must(folder, "stepbase stats --format json").json()["histogram"][1]["pairs"], due[2]);
  EXPECT_THAT(must(folder, "stepbase stats --format csv").out, HasSubstr(",1," + due[2] + ","));
  EXPECT_THAT(must(folder, "stepbase stats | tr -d ,").out, HasSubstr(" " + due[2]));
  EXPECT_THAT(must(folder, "stepbase report --output - | tr -d ,").out,
              HasSubstr(">" + due[1] + "<"));
}

TEST(Sweep, IsChosenWhereItIsQuickerAndWhatCannotBeDoneIsRefused) {
  if (is_sanitized) GTEST_SKIP() << "the estimates of large boards take minutes there";
  const Scratch folder;
  const auto estimate = [&](const std::string& options) {
    return must(folder, "stepbase-gen boards --no-distances --dry-run " + options).out;
  };
  EXPECT_THAT(estimate("--size 5x5"), HasSubstr("by the sweep (the block search: "));
  EXPECT_THAT(estimate("--size 5x5 --pieces 11..12"), HasSubstr("by the sweep for 5x5-12"));
  EXPECT_THAT(estimate("--size 8x8 --pieces 3"), HasSubstr("by the block search"));
  EXPECT_THAT(estimate("--graph complete:20"), HasSubstr("by the block search"));
  expect_refusal(run(folder, "stepbase-gen boards --no-distances --size 8x8"), 2, "8x8-32 needs");
  expect_refusal(run(folder, "stepbase-gen boards --no-distances --graph hypercube:6"), 2,
                 "cannot be done");
  expect_refusal(run(folder, "stepbase-gen boards --size 6x6"), 2, "--no-distances");
  EXPECT_THAT(folder.names(), ::testing::IsEmpty());
}

TEST(Sweep, StopsAtItsLimitOfMemory) {
  const SweepBounds bounds(plan_sweep(BoardSet::named("5x5-12")->cells(), 12).value());
  EXPECT_THAT(error_of([&] { count_differences({bounds, 12, 2, 1e6}); }), HasSubstr("outgrown"));
}

}  // namespace

}  // namespace stepbase::testing
