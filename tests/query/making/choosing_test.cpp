#include <gmock/gmock.h>

#include <numeric>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

using Detours = std::map<std::pair<std::string, std::string>, int>;  // by pair

constexpr const char* heart = "#00#00#/0110110/0111110/0011100/#00100#/##000##";

// All that there are, since more are asked for.
Detours all_drawn(const Scratch& folder, const std::string& options) {
  Detours pairs;
  for (const Json& answer :
       run(folder, "stepbase sample --number 99999 --seed 1 --format json " + options)
           .json_lines()) {
    const std::pair<std::string, std::string> ends(answer["source"], answer["target"]);
    EXPECT_TRUE(pairs.emplace(ends, answer["detour"].get<int>()).second);
  }
  return pairs;
}

int plain_edits(const std::string& a, const std::string& b) {
  if (a.empty() || b.empty()) return static_cast<int>(a.size() + b.size());
  return std::min({plain_edits(a.substr(1), b.substr(1)) + (a[0] == b[0] ? 0 : 1),
                   plain_edits(a.substr(1), b) + 1, plain_edits(a, b.substr(1)) + 1});
}

int plain_detour(const std::string& source, const std::string& goal, int steps,
                 const std::string& rule) {
  for (const char kind : std::set(goal.begin(), goal.end())) {
    const auto only_it = [&](std::string board) {
      std::ranges::replace_if(
          board, [&](char cell) { return cell > '0' && cell != kind; }, '0');
      return board;
    };
    if (kind > '0') steps -= plain::reach_of_board(only_it(goal), rule).at(only_it(source)).steps;
  }
  return steps;
}

// The least of a square pair's rotations and reflections.
std::pair<std::string, std::string> least_image(std::pair<std::string, std::string> pair) {
  auto least = pair;
  for (int turn = 0; turn < 8; ++turn) {
    for (std::string* board : {&pair.first, &pair.second}) {
      const std::string old = *board;
      for (int at = 0; at < 9; ++at) {
        (*board)[at / 3 * 4 + at % 3] =
            turn % 2 == 0 ? old[at % 3 * 4 + at / 3] : old[at / 3 * 4 + 2 - at % 3];
      }
    }
    least = std::min(least, pair);
  }
  return least;
}

TEST(SampleLadders, KeepToDetourSolutionsEndsAndTarget) {
  const Scratch folder;
  Words words;
  for (int root = 4; root < 80; ++root) words.push_back(std::to_string(root * root % 997));
  const Words ends(words.begin() + 5, words.end() - 15);
  folder.write("all.json", Json(words).dump());
  folder.write("ends.json", Json(ends).dump());
  for (const bool edits : {false, true}) {
    Detours expected;
    std::map<std::string, Detours> to_others;
    for (const std::string& source : ends) {
      for (const auto& [target, reached] : plain::reach_of_word(source, words, edits)) {
        int least = plain_edits(source, target);
        if (!edits) {
          least = std::inner_product(source.begin(), source.end(), target.begin(), 0, std::plus(),
                                     std::not_equal_to());
        }
        const int detour = reached.steps - least;
        if (detour < 1 || detour > 3 || reached.solutions < 2 || reached.solutions > 4) continue;
        (std::ranges::count(ends, target) > 0 ? expected : to_others[target])[{source, target}] =
            detour;
      }
    }
    const std::string options = formatted(
        "ladder --words all.json --ends ends.json --steps 0..99 --detour 1..3 --solutions 2..4 "
        "--moves {}",
        edits ? "edit" : "change");
    ASSERT_FALSE(expected.empty() || to_others.empty());
    const auto& [hub, to_hub] =
        *std::ranges::max_element(to_others, {}, [](auto& entry) { return entry.second.size(); });
    EXPECT_EQ(all_drawn(folder, options), expected);
    EXPECT_EQ(all_drawn(folder, options + " --no-repeats --target " + hub), to_hub);
  }
}

TEST(SampleToATarget, KeepsToDetourAndSolutionsAndDrawsAlikeWithATable) {
  expect_property(is_sanitized ? 4 : 20, [] {
    const Scratch folder;
    const std::string goal = any_board_with_kinds();
    const std::string rule = any_rule();
    const int least_detour = any_number(0, 1);
    const auto most_solutions = static_cast<std::uint64_t>(any_number(1, 6));
    Detours expected;
    for (const auto& [source, reached] : plain::reach_of_board(goal, rule)) {
      if (reached.solutions > most_solutions) continue;
      const int detour = plain_detour(source, goal, reached.steps, rule);
      if (detour >= least_detour) expected[{source, goal}] = detour;
    }
    const std::string options =
        formatted("board --target '{}' --moves {} --steps 0..999 --detour {}..99 --solutions 1..{}",
                  goal, rule, least_detour, most_solutions);
    const std::string few = "stepbase sample --number 5 --seed 2 " + options;
    RC_ASSERT((all_drawn(folder, options) == expected));
    const std::string live = run(folder, few).out;
    must(folder, formatted("stepbase-gen goal '{}' --moves {}", goal, rule));
    RC_ASSERT((all_drawn(folder, options + " --no-live") == expected));
    RC_ASSERT(run(folder, few).out == live);
  });
}

TEST(SampleToATarget, IsUniformAlsoFromATableWithOtherKinds) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 876/543/210");
  // The hole's place is as likely as it is among all boards at that distance.
  std::map<std::size_t, double> shares;
  double boards = 0;
  for (const std::string& line :
       lines(must(folder, "stepbase targets board 123/456/780 --steps 20 --live").out)) {
    ++shares[split(line, '\t')[1].find('0')];
    ++boards;
  }
  std::map<std::size_t, int> found;
  for (const Json& source : must(folder,
                                 "stepbase sample board --target 123/456/780 --steps 20 --number "
                                 "2000 --seed 1 --no-live --format json")
                                .values("source")) {
    ++found[source.get<std::string>().find('0')];
  }
  EXPECT_EQ(found.size(), shares.size());
  for (const auto& [place, share] : shares) EXPECT_NEAR(found[place], 2000 * share / boards, 70);
}

TEST(SampleToATarget, GivesExactStepsOnABoardTooLargeToList) {
  if (is_sanitized) GTEST_SKIP() << "it first lists a million boards";
  const Scratch folder;
  const Outcome drawn = must(folder, formatted("stepbase sample board --target '{}' --steps 6..25 "
                                               "--number 40 --seed 1 --format csv | tee drawn.csv",
                                               heart));
  EXPECT_THAT(drawn.err, HasSubstr("not uniform"));
  const Outcome solved = must(folder, "stepbase board --input drawn.csv --format json");
  std::set<std::string> sources;
  for (const Json& answer : solved.json_lines()) {
    EXPECT_EQ(answer["steps"], 6 + sources.size() / 2);
    sources.insert(answer["source"]);
  }
  EXPECT_EQ(sources.size(), 40);
}

TEST(NoMirrors, LeavesOnePairOfEachShape) {
  const Scratch folder;
  for (const char* options :
       {"--set 3x3-2 --steps 2..3", "--set 3x3-2 --steps 4 --solutions 2..9",
        "--target 010/121/010 --steps 0..5", "--target 110/020/000 --steps 4"}) {
    std::set<std::pair<std::string, std::string>> shapes;
    for (const auto& pair : all_drawn(folder, formatted("board {}", options))) {
      shapes.insert(least_image(pair.first));
    }
    const Detours drawn = all_drawn(folder, formatted("board {} --no-mirrors", options));
    EXPECT_EQ(drawn.size(), shapes.size()) << options;
    for (const auto& pair : drawn) EXPECT_EQ(shapes.erase(least_image(pair.first)), 1) << options;
  }
}

TEST(SampleBoards, KeepToARangeOfSolutions) {
  Detours expected;
  for (const std::string& source : plain::boards_like("110/000")) {
    for (const auto& [target, reached] : plain::reach_of_board(source)) {
      if (reached.solutions >= 2 && reached.solutions <= 3) expected[{source, target}] = 0;
    }
  }
  EXPECT_EQ(all_drawn(Scratch(), "board --set 2x3-2 --steps 0..9 --solutions 2..3"), expected);
}

TEST(SampleMultiples, AreAllThoseOfTheLengthsAskedFor) {
  std::multiset<std::string> expected;
  for (int n = 20; n <= 60; ++n) {
    for (int m = 1; m <= 3; ++m) {
      const std::string multiple = plain::multiple(n, m);
      if (multiple.size() >= 4) expected.insert(multiple);
    }
  }
  for (const char* lengths : {"4..50", "4..1000000"}) {
    const Outcome outcome =
        run(Scratch(), formatted("stepbase sample multiple --n 20..60 --m 1..3 --length {} "
                                 "--number 999 --seed 1 --format json",
                                 lengths));
    auto within = expected;
    if (std::string(lengths) == "4..50") {
      std::erase_if(within, [](auto& text) { return text.size() > 50; });
    }
    EXPECT_EQ(outcome.values("multiple").get<std::multiset<std::string>>(), within);
    EXPECT_EQ(outcome.code, 1);
  }
}

TEST(Sample, SaysWhenARangeIsNotCoveredEvenly) {
  const Scratch folder;
  const std::string command = "stepbase sample board --set 2x3-1 --seed 1 --number 18 --steps ";
  EXPECT_EQ(must(folder, command + "1..2").err, "");
  // One piece has 4 pairs at 3 steps, and none farther.
  EXPECT_THAT(must(folder, command + "1..3").err, HasSubstr("too few were found at 3\n"));
  EXPECT_THAT(must(folder, command + "1..9").err, HasSubstr("too few were found at 3..9\n"));
}

TEST(Sample, DrawsItsPathsAndGivesCsvANewColumnOnlyForANewOption) {
  const Scratch folder;
  const std::string command = "stepbase sample board --target 01/ --steps 1 ";
  EXPECT_THAT(must(folder, command + "--path").out, HasSubstr("\nstart   1\nO .     > @\n"));
  EXPECT_EQ(must(folder, command + "--format csv").first_line(), "source,target,steps,via");
  EXPECT_EQ(must(folder, command + "--format csv --detour 0").first_line(),
            "source,target,steps,via,detour");
  expect_refusal(run(folder, command + "--ends words.txt"), 2, "--ends is not for a board");
  expect_refusal(run(folder, command + "--graph path:2 --no-mirrors"), 2,
                 "a graph has no rotations");
  expect_refusal(run(folder, "stepbase sample multiple --steps 3"), 2,
                 "--steps is not for a multiple");
}

}  // namespace
}  // namespace stepbase::testing
