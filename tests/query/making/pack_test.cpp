#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

Json packed(const Scratch& folder, const std::string& rows, const std::string& options) {
  folder.write("rows.csv", rows);
  return must(folder, "stepbase pack --input rows.csv --output - " + options).json();
}

TEST(Pack, HasEveryWordsStepsToEachLaddersEnd) {
  const Scratch folder;
  Words words;
  for (int root = 4; root < 80; ++root) words.push_back(std::to_string(root * root % 997));
  folder.write("all.json", Json(words).dump());
  for (const std::string moves : {"change", "edit"}) {
    const std::string options = "ladder --words all.json --moves " + moves;
    const Json pack = packed(
        folder,
        must(folder, "stepbase sample --steps 1..4 --number 9 --seed 1 --format csv " + options)
            .out,
        options);
    ASSERT_EQ(pack["puzzles"].size(), 9);
    for (const Json& puzzle : pack["puzzles"]) {
      const Json& table = pack["tables"][puzzle["table"].get<int>()];
      const plain::Reach reach = plain::reach_of_word(puzzle["target"], words, moves == "edit");
      EXPECT_EQ(puzzle["steps"], reach.at(puzzle["source"]).steps);
      EXPECT_EQ(puzzle["path"].size(), puzzle["steps"].get<int>() + 1);
      const std::string steps = table["steps"];
      EXPECT_EQ(steps.size(), reach.size());
      for (std::size_t at = 0; at < steps.size(); ++at) {
        EXPECT_EQ(steps[at] - 'A', reach.at(pack["words"][table["first"].get<int>() + at]).steps);
      }
    }
  }
}

TEST(Pack, HasASmallBoardsStepsInTheOrderOfTheirSpellings) {
  const std::string goal = "12#/345/0##";
  const Json pack = packed(Scratch(), "12#/045/3##," + goal + "\n02#/145/3##," + goal, "board");
  ASSERT_EQ(pack["tables"].size(), 1);
  const plain::Reach reach = plain::reach_of_board(goal);
  std::string expected;
  for (const std::string& board : plain::boards_like(goal)) {
    expected += reach.contains(board) ? static_cast<char>('A' + reach.at(board).steps) : '-';
  }
  EXPECT_EQ(pack["tables"][0]["steps"], expected);
  EXPECT_EQ(pack["puzzles"][1]["path"], Json({"02#/145/3##", "12#/045/3##", goal}));
}

TEST(Pack, KnowsExactWaysOnALargeBoard) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 23456/789A0");
  for (const auto& [source, goal] :
       {std::pair{"01234/67895", "12345/67890"},
        {"0120/3456/0780/0000", "1200/3465/7008/0000"},
        {"111000/111000/110000/000000/000000", "110100/110100/000000/110000/000000"}}) {
    const Json pack = packed(folder, formatted("{},{}", source, goal), "board");
    const Json& known = pack["tables"][0]["known"];
    EXPECT_GT(known.size(), 2 * pack["puzzles"][0]["path"].size());
    EXPECT_LE(known.size(), 2000 + pack["puzzles"][0]["path"].size());
    for (const std::string& next : plain::next_boards(source, "slide")) {
      EXPECT_TRUE(known.contains(next));
    }
    for (const Json& board : pack["puzzles"][0]["path"]) EXPECT_TRUE(known.contains(board));
    std::string rows;
    Json steps;
    for (const auto& entry : known.items()) {
      const auto is_nearer = [&](const std::string& next) {
        return known.value(next, -9) + 1 == entry.value();
      };
      EXPECT_TRUE(entry.key() == goal ||
                  std::ranges::any_of(plain::next_boards(entry.key(), "slide"), is_nearer));
      if (steps.size() == 100) continue;
      rows += formatted("{},{}\n", entry.key(), goal);
      steps.push_back(entry.value());
    }
    folder.write("known.csv", rows);
    EXPECT_EQ(must(folder, "stepbase board --input known.csv --format json").values("steps"),
              steps);
  }
}

TEST(Pack, RefusesOtherParsAndAnExcludedFirstWord) {
  const Scratch folder;
  folder.write("rows.csv", "source,target,steps\n100/000,000/001,1\n");
  const std::string command = "stepbase pack board --input rows.csv --output -";
  EXPECT_EQ(must(folder, command + " --moves knight").err, "");
  expect_refusal(run(folder, command), 2, "line 2: its steps are 1, but the puzzle takes 3");
  expect_refusal(run(folder,
                     "echo hit,hot | stepbase pack ladder --input - --words <(echo hot) --exclude "
                     "<(echo hit) --output - --quiet"),
                 2, "was excluded");
}

TEST(Pack, DealsRampsAndHasAGraphsLinks) {
  const Json pack = packed(Scratch(), "100/,010/\n010/,001/\n100/,001/\n001/,100/\n010/,100/",
                           "board --graph path:3 --ramp");
  Json steps;
  for (const Json& puzzle : pack["puzzles"]) steps.push_back(puzzle["steps"]);
  EXPECT_EQ(steps, Json({1, 2, 1, 2, 1}));
  EXPECT_EQ(pack["links"], Json::parse("[[0, 1], [1, 2]]"));
}

TEST(Pack, EveryRampHasOneLengthAndRisesThoughSomeStepsAreScarce) {
  std::string rows;
  for (const int steps : {1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3}) {
    rows += formatted("1000/,{}1{}/\n", std::string(steps, '0'), std::string(3 - steps, '0'));
  }
  const Json pack = packed(Scratch(), rows, "board --ramp");
  Json steps;
  for (const Json& puzzle : pack["puzzles"]) steps.push_back(puzzle["steps"]);
  EXPECT_EQ(steps, Json({1, 2, 3, 1, 1, 2, 1, 2, 2, 1, 2}));
}

TEST(Pack, HasWhatAPageNeedsToDrawAGraphAndToSpellAWord) {
  const Scratch folder;
  folder.write("trees.csv", "source,target\nAsh,Birch\nBirch,Elm\n");
  EXPECT_EQ(packed(folder, "100/,001/", "board --graph trees.csv")["names"],
            Json({"Ash", "Birch", "Elm"}));
  EXPECT_EQ(packed(folder, "100000/,000001/", "board --graph torus:2x3")["torus"], Json({2, 3}));
  folder.write("hindi.txt", "कर्म\nकलम\n");
  EXPECT_THAT(packed(folder, "धर्म,कलम", "ladder --words hindi.txt")["letters"].get<Words>(),
              ::testing::UnorderedElementsAre("ध", "क", "र्", "ल", "म"));
}

TEST(Pack, KeepsUsersTextOutOfThePagesMarkup) {
  const Scratch folder;
  folder.write("words.txt", "</script>\n</scripts\n");
  folder.write("rows.csv", "</script>,</scripts\n");
  must(folder,
       "stepbase pack ladder --input rows.csv --words words.txt --pattern .+ --title '<img>{data}' "
       "--output game.html");
  const std::string page = read_file(folder.path("game.html"));
  EXPECT_THAT(page, HasSubstr("<title>&lt;img&gt;{data}</title>"));
  EXPECT_THAT(page, ::testing::Not(::testing::AnyOf(HasSubstr("<img>"), HasSubstr("</scripts"))));
}

TEST(Pack, RefusesABadRowAndKeepsTheOldFile) {
  const Scratch folder;
  folder.write("game.json", "old");
  for (const auto& [rows, error] :
       {std::pair{"10/,01/\n120/,210/\n", "line 2: no slide moves lead"},
        {"10/,01/\n10/,0/\n", "line 2"},
        {"10/,01/\n10/,10/\n", "line 2: \"10/\" is solved already"},
        {"10/,1?/\n", "solved already"},
        {"source,target\n", "has no puzzle"}}) {
    folder.write("rows.csv", rows);
    expect_refusal(run(folder, "stepbase pack board --input rows.csv --output game.json"), 2,
                   error);
  }
  expect_refusal(run(folder, "stepbase pack board --input rows.csv --output game.txt"), 2,
                 "must end in .html or .json");
  expect_refusal(
      run(folder, "stepbase pack ladder --input rows.csv --words game.json --output game.json"), 2,
      "is the file of --words");
  EXPECT_EQ(read_file(folder.path("game.json")), "old");
}

}  // namespace
}  // namespace stepbase::testing
