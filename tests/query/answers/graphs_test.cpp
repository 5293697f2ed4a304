#include <gmock/gmock.h>

#include "base/format.hpp"
#include "puzzles/boards/model/board_set.hpp"
#include "stepbase/stepbase.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

TEST(Graphs, SetsGoalsAndLiveAnswersEqualPlainBfs) {
  expect_property(is_sanitized ? 6 : 30, [] {
    const Scratch folder;
    const AnyGraph graph = any_graph(7);
    std::string edges;
    std::string goal;
    const std::string symbols = any_of<std::string>({"01", "0011#", "0012"});
    for (int vertex = 0; vertex < graph.vertices; ++vertex) {
      edges += formatted("{}\n", vertex);
      goal += symbols[any_number(0, symbols.size() - 1)];
    }
    if (goal.find('0') == std::string::npos) goal[0] = '0';
    goal += '/';
    for (const auto& link : graph.links) {
      edges += formatted("{} {} {{}}\n", link.second, link.first);
    }
    folder.write("g.txt", "# a graph\n" + edges);
    must(folder, formatted("stepbase-gen {} '{}' --graph g.txt --name it && stepbase-gen verify && "
                           "mv g.txt other.txt",
                           symbols == "0012" ? "goal" : "boards --like", goal));
    const plain::Reach reach = plain::reach_of_board(goal, graph.plain_rule);
    std::string rows;
    for (const std::string& board : plain::boards_like(goal)) {
      rows += formatted("{},{}\n", board, goal);
    }
    folder.write("rows.csv", rows);
    for (const std::string lookup : {"--live", "--no-live"}) {
      for (const Json& answer :
           must(folder,
                "stepbase board --input rows.csv --graph other.txt --path --count --format json " +
                    lookup)
               .json_lines()) {
        RC_ASSERT(answer["steps"].is_null() != reach.contains(answer["source"]));
        if (answer["steps"].is_null()) continue;
        RC_ASSERT(answer["steps"].get<int>() == reach.at(answer["source"]).steps);
        RC_ASSERT(answer["count"].get<std::string>() ==
                  std::to_string(reach.at(answer["source"]).solutions));
        RC_ASSERT(plain::is_board_path(answer["path"], graph.plain_rule));
      }
    }
  });
}

// By the formula of OEIS A375853, for k pieces on a path of n.
TEST(Graphs, PathsHaveThePublishedDistanceSums) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --graph path:20 --pieces 1..19 --no-distances");
  for (std::uint64_t n = 20, k = 1; k < n; ++k) {
    EXPECT_EQ(
        stock_sql(folder,
                  formatted("SELECT distance_sum FROM board_sets WHERE name = 'path:20-{}'", k)),
        std::to_string(k * (n - k) * binomial(2 * n + 2, 2 * k + 1) / (4 * n + 2)));
  }
}

TEST(Graphs, OnACompleteGraphTheDistanceIsHalfTheCellsThatDiffer) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --graph complete:7 --pieces 3");
  const Words rows = lines(stock_sql(
      folder, "SELECT source, target, steps FROM board_distances WHERE set_name = 'complete:7-3'"));
  EXPECT_EQ(rows.size(), 35 * 35);
  for (const std::string& row : rows) {
    int differing = 0;
    for (int cell = 0; cell < 7; ++cell) differing += row[cell] == row[cell + 9] ? 0 : 1;
    EXPECT_EQ(row.back() - '0', differing / 2) << row;
  }
}

TEST(Graphs, WorkInShardsSamplesChecksSqlAndTheApi) {
  const Scratch folder;
  must(folder,
       "for i in 1 2; do stepbase-gen boards --graph cycle:6 --name ring --shard $i/2 --db $i.db; "
       "done; "
       "stepbase-gen merge 1.db 2.db && stepbase-gen boards --graph cycle:6 --name ring --db "
       "whole.db");
  EXPECT_EQ(digest_of(folder), digest_of(folder, "whole.db"));
  EXPECT_EQ(stock_sql(folder, "SELECT height, width, pieces, moves FROM board_sets"),
            "1|6|3|graph");
  EXPECT_EQ(must(folder,
                 "stepbase sql \"SELECT stepbase_board_steps('111000/', '000111/', 'cycle:6'), "
                 "stepbase_board_steps('100000/', '000001/', 'ring'), count(*) FROM "
                 "stepbase_board_targets('110000/', 'ring')\"")
                .out,
            "5|1|15\n");
  for (const std::string set : {"--set ring", "--set cycle:6-3", "--graph cycle:6"}) {
    const Json pair = must(folder, "stepbase sample board --steps 5 --format json " + set).json();
    EXPECT_EQ(
        plain::reach_of_board(pair["source"], " 0-1 1-2 2-3 3-4 4-5 0-5 ").at(pair["target"]).steps,
        5);
  }
  EXPECT_EQ(must(folder,
                 "stepbase-gen boards --graph path:3 --db 3.db >&2 && stepbase sql --db 3.db "
                 "\"SELECT stepbase_board_steps('100/', '001/', 'path:3-1')\"")
                .out,
            "2\n");
  must(folder, "echo 1 1 1 6 | stepbase check board 100000/ 000001/ --graph cycle:6 --solution -");
  const Answer answer =
      Tablebase(folder.path("stepbase.db")).board_on("cycle:6", "111000/", "000111/");
  EXPECT_EQ(answer.steps, 5);
  EXPECT_EQ(answer.via, Via::table);
  expect_refusal(run(folder, "stepbase board 111/000 000/111 --graph cycle:6"), 2,
                 "one row of 6 cells");
  expect_refusal(run(folder, "stepbase-gen boards --graph cycle:65 --pieces 1"), 2, "65 vertices");
}

}  // namespace

}  // namespace stepbase::testing
