#include <gmock/gmock.h>

#include "base/format.hpp"
#include "base/random.hpp"
#include "generator/goals/goal_neighbours.hpp"
#include "generator/goals/goal_search.hpp"
#include "puzzles/boards/model/move_rule.hpp"
#include "schema/manifest.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

std::vector<std::uint8_t> steps_by(void (*search)(const GoalSearch&), const GoalIndex& index) {
  std::vector<std::uint8_t> steps(index.size(), no_way);
  search({index, steps.data(), 2, [](std::uint64_t /*boards*/) {}});
  return steps;
}

TEST(GoalSearch, MatricesAndQueueGiveThePlainSteps) {
  expect_property(is_sanitized ? 40 : 200, [] {
    const std::string goal = any_number(0, 3) == 0 ? any_board() : any_board_with_kinds();
    const std::string rule = any_rule();
    const GoalIndex index({Board::parse(goal), parse_move_rule(rule)});
    std::vector<std::uint8_t> due(index.size(), no_way);
    for (const auto& entry : plain::reach_of_board(goal, rule)) {
      due[index.slot_of(entry.first).value()] = entry.second.steps;
    }
    RC_ASSERT(steps_by(search_by_matrices, index) == due);
    RC_ASSERT(steps_by(search_by_queue, index) == due);
  });
}

// On random bytes, so that a neighbour that is missed or misplaced shows.
void expect_plain_neighbours(const Goal& goal, const std::string& rule) {
  const GoalIndex index(goal);
  Random random(index.size());
  std::string steps(index.size(), '\0');
  for (char& byte : steps) byte = static_cast<char>(random.below(256));
  std::vector<int> due(index.size(), no_way);
  for (Slot slot = 0; slot < index.size(); ++slot) {
    for (const std::string& next : plain::next_boards(index.board_at(slot), rule)) {
      due[slot] =
          std::min<int>(due[slot], static_cast<std::uint8_t>(steps[index.slot_of(next).value()]));
    }
  }
  std::vector<int> found(index.size(), -1);
  const GoalNeighbours neighbours(index, steps);
  for (const GoalNeighbours::Patch& patch : neighbours.patches()) {
    const std::vector<std::uint8_t> least = neighbours.least_in(patch).value();
    for (Slot at = 0; at < least.size(); ++at) {
      found[patch.at(at / patch.columns, at % patch.columns)] = least[at];
    }
  }
  EXPECT_TRUE(found == due) << goal.rules();
}

TEST(GoalProof, MeetsEveryNeighbourOfEveryBoard) {
  expect_property(is_sanitized ? 40 : 200, [] {
    const std::string goal = any_number(0, 3) == 0 ? any_board() : any_board_with_kinds();
    const std::string rule = any_rule();
    expect_plain_neighbours({Board::parse(goal), parse_move_rule(rule)}, rule);
  });
  // Its matrices have several patches, both across and down.
  expect_plain_neighbours({Board::parse("12300/00000/00000/00000/00000"), MoveRule::slide},
                          "slide");
}

TEST(Goal, HistogramsMatchTheOutsideAnswers) {
  SKIP_WITHOUT(case_path("goal_histograms.csv"));
  const Scratch folder;
  for (const std::string goal : {"123/450", "123/456/780", "12345/67890"}) {
    std::vector<std::string> due;
    for (const auto& row : case_rows("goal_histograms.csv")) {
      if (row[0] == goal) due.push_back(row[2] + '|' + row[3]);
    }
    must(folder, "stepbase-gen goal " + goal);
    EXPECT_EQ(
        lines(stock_sql(
            folder,
            formatted("SELECT steps, boards FROM goal_histogram WHERE name = '{}' ORDER BY steps",
                      goal))),
        due);
  }
  EXPECT_EQ(stock_sql(folder, "SELECT boards, farthest, has_rows FROM goals ORDER BY boards"),
            "360|21|1\n181440|31|1\n1814400|55|0");
}

TEST(Goal, MethodAndThreadsDoNotChangeTheDigestAndVerifyProvesIt) {
  // The first has matrices of several bands, and the last too few pieces for matrices.
  const Words goals{"0001000/0000000/0002000/0000000/0002010 --moves knight",
                    "'12#0/3100/0#22' --moves king", "'##/##'", "120/",
                    "12" + std::string(is_sanitized ? 20 : 100, '0') + '/'};
  for (const std::string& goal : goals) {
    const Scratch folder;
    must(folder, formatted("stepbase-gen goal {0} --threads 3 && stepbase-gen goal {0} --method "
                           "full-bfs --threads 1 --db plain.db",
                           goal));
    EXPECT_EQ(digest_of(folder), digest_of(folder, "plain.db")) << goal;
    EXPECT_THAT(must(folder, "stepbase-gen verify").out, HasSubstr("each by its neighbours"));
  }
}

TEST(Goal, WhatCannotFitIsRefusedAndNothingIsStored) {
  const Scratch folder;
  expect_refusal(run(folder, "stepbase-gen goal 1234/5678/9ABC/DEF0"), 2, "no table would fit");
  expect_refusal(run(folder, "stepbase-gen goal 1234/5678/9AB0 --memory 100M"), 2, "of memory");
  expect_refusal(run(folder, "stepbase-gen boards --like 12/00"), 2, "stepbase-gen goal");
  for (const char* method : {"fast", "full-bfs"}) {
    expect_refusal(run(folder, formatted("stepbase-gen goal 1{}/ --name far --method {}",
                                         std::string(255, '0'), method)),
                   2, "254 steps");
  }
  EXPECT_THAT(must(folder, "stepbase-gen goal 1234/5678/9AB0 --dry-run").out,
              HasSubstr("239,500,800"));
  EXPECT_THAT(folder.names(), ::testing::IsEmpty());
  EXPECT_THAT(must(folder, formatted("stepbase-gen goal 1{}/ --name far && stepbase-gen verify",
                                     std::string(254, '0')))
                  .out,
              HasSubstr("254 steps"));
}

TEST(Goal, IsSkippedIfStoredReplacedByForceAndDroppedWhole) {
  const Scratch folder;
  must(folder, "stepbase-gen multiples --n 1..3");
  const std::string before = digest_of(folder);
  must(folder, "stepbase-gen goal 12/30 --name mine");
  EXPECT_THAT(must(folder, "stepbase-gen goal 12/30 --name mine").out, HasSubstr("nothing to do"));
  expect_refusal(run(folder, "stepbase-gen goal 12/00 --name mine"), 2, "taken by the goal 12/30");
  must(folder, "stepbase-gen goal 12/00 --name mine --force && stepbase-gen verify");
  must(folder, "stepbase-gen drop mine && stepbase-gen verify");
  EXPECT_EQ(digest_of(folder), before);
}

TEST(Goal, DamageFailsALookupAndAForgedDistanceFailsVerify) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 123/450");
  for (const bool is_forged : {false, true}) {
    {
      Database database(folder.path("stepbase.db"), Database::Access::write, "forged");
      Manifest manifest = read_manifest(database);
      auto& entry = std::get<GoalEntry>(manifest.tables[0]);
      Statement chunk = database.query("SELECT data FROM internal_distances");
      ASSERT_TRUE(chunk.step());
      std::string data(chunk.bytes(0));
      ASSERT_FALSE(chunk.step());
      data[GoalIndex(entry.goal).slot_of("123/405").value()] = 9;
      const Checksum checksum = is_forged ? entry.chunks().checksum(0, data) : 0;
      database.query("UPDATE internal_distances SET data = ?, checksum = ?", {Blob{data}, checksum})
          .step();
      entry.distances_digest = checksum_of(checksum, 0);
      write_manifest(database, manifest);
    }
    expect_refusal(run(folder, "stepbase board 123/405 123/450 --path"), 3,
                   is_forged ? "leads closer" : "fails its checksum");
    expect_refusal(run(folder, "stepbase-gen verify"), 3,
                   is_forged ? "the distance of" : "fails its checksum");
  }
}

}  // namespace

}  // namespace stepbase::testing
