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
  const std::string command = "stepbase targets board 120/012/000 --steps 3..4 --format json ";
  Pairs expected;
  for (const auto& [target, reached] : plain::reach_of_board("120/012/000")) {
    if (reached.steps == 3 || reached.steps == 4) expected.emplace("120/012/000", target);
  }
  EXPECT_EQ(pairs_in(must(folder, command)), expected);
  must(folder, "stepbase-gen goal 210/021/000 && stepbase-gen boards --size 2x2");
  EXPECT_EQ(pairs_in(must(folder, command + "--no-live")), expected);
  EXPECT_EQ(must(folder, "stepbase targets board 11/00 --steps 2..9 --no-live | cut -f2").out,
            must(folder, "stepbase targets board 11/00 --live | awk '$3 > 1 { print $2 }'").out);
  const std::string large =
      "#00#00#/0110110/0111110/0011100/#00100#/##000##";  // 573 million boards
  EXPECT_EQ(lines(must(folder, "stepbase targets board '" + large + "' --steps 1").out).size(),
            plain::next_boards(large, "slide").size());
  EXPECT_EQ(must(folder, "echo hot dot dog | stepbase targets ladder hit --words - --steps 2").out,
            "hit\tdot\t2\n");
}

TEST(Hints, OfABoardCarryTheirMove) {
  const Scratch folder;
  const Json answer = must(folder, "stepbase board 120/030 012/030 --hints --format json").json();
  ASSERT_EQ(answer["hints"].size(), plain::next_boards("120/030", "slide").size());
  for (const Json& hint : answer["hints"]) {
    const auto move = hint["move"].get<std::vector<int>>();
    std::string board = "120/030";
    std::swap(board[4 * move[0] + move[1] - 5], board[4 * move[2] + move[3] - 5]);
    EXPECT_EQ(hint["state"], board);
    EXPECT_EQ(board[4 * move[0] + move[1] - 5], '0');
  }
}

// The other way begins with a familiar word, but then needs two that are not.
TEST(Familiar, PathsAndHintsHaveTheFewestOtherWords) {
  const Scratch folder;
  folder.write("all.txt", "aaaa\naaab\naabb\nabbb\nbaaa\nbbaa\nbbba\nbbbb\n");
  for (const auto& [familiar, next] :
       {std::pair{"aaab bbaa bbba", "baaa"}, {"baaa aabb abbb", "aaab"}}) {
    const Json answer =
        must(folder, formatted("printf '%s\\n' {} | stepbase ladder aaaa bbbb --words all.txt "
                               "--familiar - --hints --paths 2 --format json",
                               familiar))
            .json();
    EXPECT_EQ(answer["path"][1], next);
    EXPECT_EQ(answer["paths"][0], answer["path"]);
    EXPECT_EQ(answer["hints"][0]["state"], next);
    EXPECT_EQ(answer["paths"].size(), 2);
  }
}

TEST(Exclude, IsToldApartFromMissing) {
  const Scratch folder;
  folder.write("all.txt", "hot\ndot\ndog\n");
  folder.write("rude.txt", "dog\n");
  const std::string options = " --words all.txt --exclude rude.txt";
  for (const char* command :
       {"ladder hot dog", "ladder dog hot", "sample ladder --steps 1 --target dog",
        "pack ladder --input <(echo hot,dog) --output -",
        "check ladder dot dog --solution rude.txt >&2"}) {
    EXPECT_THAT(run(folder, "stepbase " + std::string(command) + options).err,
                HasSubstr("\" was excluded from the list"))
        << command;
  }
  EXPECT_THAT(run(folder, "stepbase ladder hot cog" + options).err,
              HasSubstr("\"cog\" is not in the list"));
}

}  // namespace
}  // namespace stepbase::testing
