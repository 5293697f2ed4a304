#include <gmock/gmock.h>

#include <cmath>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;
using Pairs = std::set<std::pair<std::string, std::string>>;

Pairs pairs_in(const Outcome& outcome) {
  Pairs pairs;
  for (const Json& answer : outcome.json_lines()) pairs.emplace(answer["source"], answer["target"]);
  return pairs;
}

// Sources are binned by how many targets they have. Drawing a source or a class first, and then a
// target, would favour the bins with few.
TEST(Sample, IsUniformOverThePairsAtADistance) {
  const Scratch folder;
  add_usual_database(folder);
  for (const auto& [steps, number] : {std::pair{1, 4000}, {19, 500}}) {
    std::map<std::string, int> targets;
    std::map<int, double> expected;
    double all = 0;
    for (const std::string& row : lines(stock_sql(
             folder,
             formatted("SELECT board, targets FROM board_profiles WHERE steps = {}", steps)))) {
      const int count = targets[split(row, '|')[0]] = std::stoi(split(row, '|')[1]);
      expected[count] += count;
      all += count;
    }
    const Pairs pairs = pairs_in(must(
        folder, formatted("stepbase sample board --steps {} --number {} --seed 7 --format json",
                          steps, number)));
    ASSERT_EQ(pairs.size(), number);
    std::map<int, int> found;
    for (const auto& pair : pairs) ++found[targets.at(pair.first)];
    for (const auto& [bin, weight] : expected) {
      const double mean = number * weight / all;
      EXPECT_NEAR(found[bin], mean, 3.5 * std::sqrt(mean) + 1)
          << "steps " << steps << ", bin " << bin;
    }
  }
}

TEST(Sample, ASeedGivesTheSamePairsWithAndWithoutATable) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 3x4");
  const std::string command = "stepbase sample board --set 3x4-6 --steps 2..5 --number 8 --seed ";
  const std::string pairs = must(folder, command + "1 --no-live").out;
  EXPECT_EQ(must(folder, command + "1 --live").out, pairs);
  EXPECT_NE(must(folder, command + "2").out, pairs);
  EXPECT_EQ(must(folder, command + "1 --format json").values("steps"),
            Json({2, 2, 3, 3, 4, 4, 5, 5}));
}

TEST(Sample, PrintsAllThatExistAndSaysSo) {
  const Scratch folder;
  for (const bool one_solution : {false, true}) {
    Pairs expected;
    for (const std::string& source : plain::boards_like("110/100/000")) {
      for (const auto& [target, reached] : plain::reach_of_board(source)) {
        if (reached.steps >= 3 && (!one_solution || reached.solutions == 1)) {
          expected.emplace(source, target);
        }
      }
    }
    const Outcome outcome =
        run(folder, formatted("stepbase sample board --set 3x3-3 --steps 3..1000000 --number 9000 "
                              "--seed 1 --format json {}",
                              one_solution ? "--one-solution" : ""));
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.err, HasSubstr("found only " + with_commas(expected.size())));
    EXPECT_TRUE(pairs_in(outcome) == expected && lines(outcome.out).size() == expected.size());
  }
}

TEST(Sample, FamiliarLaddersAreShortestOnTheWholeList) {
  const Scratch folder;
  Words words;
  Words familiar;
  for (int number = 100; number < 1000; number += 7) {
    words.push_back(std::to_string(number));
    if (number % 4 != 0) familiar.push_back(words.back());
  }
  folder.write("all.json", Json(words).dump());
  folder.write("easy.json", Json(familiar).dump());
  Pairs expected;
  for (const std::string& source : familiar) {
    const plain::Reach whole = plain::reach_of_word(source, words);
    for (const auto& [target, reached] : plain::reach_of_word(source, familiar)) {
      if (reached.steps >= 2 && reached.steps == whole.at(target).steps) {
        expected.emplace(source, target);
      }
    }
  }
  ASSERT_GT(expected.size(), 20);
  const std::string command =
      "stepbase sample ladder --words all.json --familiar easy.json --steps 2..99 --seed 3 "
      "--format json";
  const Outcome all = run(folder, command + " --number 9999");
  EXPECT_EQ(pairs_in(all), expected);
  for (const Json& answer : all.json_lines()) {
    EXPECT_TRUE(plain::is_ladder(answer["path"], familiar) &&
                answer["path"].size() == answer["steps"].get<int>() + 1U);
  }
  std::set<std::string> ends;
  for (const auto& pair : pairs_in(must(folder, command + " --number 5 --no-repeats"))) {
    ends.insert({pair.first, pair.second});
  }
  EXPECT_EQ(ends.size(), 10);
}

TEST(Sample, WritesFilesThatItsJudgeAnswersAlike) {
  const Scratch folder;
  add_usual_database(folder);
  for (const auto& [kind, judge] : {std::pair{"board", "chesscbg"},
                                    {"ladder --length 4", "leetcode"},
                                    {"ladder --length 3", "programmers"}}) {
    must(folder,
         formatted(
             "stepbase sample {0} --steps 2..4 --number 3 --seed 1 --judge {1} --output-dir {1}",
             kind, judge));
    const std::string expected = std::string(judge) == "leetcode" ? "3\n4\n5\n" : "2\n3\n4\n";
    EXPECT_EQ(must(folder, formatted("cat {0}/0[123].out", judge)).out, expected);
    EXPECT_EQ(must(folder, formatted("cat {0}/*.in | stepbase judge {0}", judge)).out, expected);
  }
}

TEST(Targets, ListEveryReachableStateOnceWithATableAndWithout) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 3x3 --moves knight");
  std::multimap<int, std::string> expected;
  for (const auto& [target, reached] : plain::reach_of_board("110/010/001", "knight")) {
    expected.emplace(reached.steps, target);
  }
  std::string text;
  for (const auto& [steps, target] : expected) {
    text += formatted("110/010/001\t{}\t{}\n", target, steps);
  }
  EXPECT_EQ(must(folder, "stepbase targets board 110/010/001 --moves knight --no-live").out, text);
  EXPECT_EQ(must(folder, "stepbase targets board 110/010/001 --moves knight --live").out, text);
  EXPECT_EQ(must(folder, "echo hot dot elk | stepbase targets ladder hit --words - --format json")
                .values("path"),
            Json::parse(R"([["hit"], ["hit", "hot"], ["hit", "hot", "dot"]])"));
}

TEST(Targets, KeepToTheStepsAskedForAndStopThere) {
  const Scratch folder;
  const auto check = [&](const std::string& steps, const std::string& task = "board 10/00 00/01") {
    folder.write("steps.txt", steps);
    return run(folder, "<<<'hot hog dot dog' stepbase check " + task + " --solution steps.txt");
  };
  for (const char* steps : {"1 1 1 2\n1 2 2 2\n", "(1,1) -> (2,1)\r\n\r\n2122",
                            "10/00\n00/10\n00/01\n", "01 00\n00 01"}) {
    EXPECT_EQ(check(steps).out, "{\"valid\":true,\"steps\":2,\"best\":2,\"optimal\":true}\n")
        << steps;
    EXPECT_EQ(check(steps).code, 0);
  }
  const Outcome longer = check("01/00\n10/00\n01/00\n00/01\n");
  EXPECT_EQ(longer.out, "{\"valid\":true,\"steps\":4,\"best\":2,\"optimal\":false}\n");
  EXPECT_EQ(longer.code, 1);
  for (const auto& [steps, wrong] : {std::pair{"1 1 2 2\n", 1},
                                     {"1 1 1 2\n1 2 1 3\n", 2},
                                     {"1 1 1 2\n2 2 1 2\n", 2},
                                     {"1 1 1 2\n", 2},
                                     {"01/01\n", 1},
                                     {"010/0#0\n", 1},
                                     {"01/00\n01/00\n", 2},
                                     {"0 0 1 1\n", 1}}) {
    const Outcome outcome = check(steps);
    EXPECT_EQ(outcome.code, 1) << steps;
    EXPECT_EQ(outcome.json()["valid"], false) << steps;
    EXPECT_EQ(outcome.json()["step"], wrong) << steps;
  }
  expect_refusal(check("left\n"), 2, "steps.txt line 1");
  EXPECT_EQ(check("HIT\nhot\nhog\ndog\n", "ladder hit dog --words -").code, 0);
  EXPECT_EQ(check("hit\ndit\ndot\ndog\n", "ladder hit dog --words -").json()["step"], 1);
}

}  // namespace
}  // namespace stepbase::testing
