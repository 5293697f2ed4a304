#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

TEST(Check, AcceptsAnyShortestSolutionAndNamesTheFirstWrongStep) {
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
  EXPECT_EQ(check("HIT\nhot\nhog\ndog\n", "ladder hit dog --words -").code, 0);
  EXPECT_EQ(check("hit\ndit\ndot\ndog\n", "ladder hit dog --words -").json()["step"], 1);
}

Outcome check_of(const std::string& task, const std::string& solution) {
  const Scratch folder;
  folder.write("steps.txt", solution);
  folder.write("words.txt", "hot\nhog\ndot\ndog\n1033\n1733\n1\n2\n");
  return run(folder, formatted("stepbase check {} --solution steps.txt {}", task,
                               task.starts_with("ladder") ? "--words words.txt" : ""));
}

TEST(Check, ReadsSolutionsAsStudentsWriteThem) {
  for (const auto& [task, solution] : {std::pair{"ladder hit dog", "3\nhit -> hot -> dot -> dog\n"},
                                       {"ladder hit dog", "\"hit\"->\"hot\" ->\n→ hog → dog"},
                                       {"ladder 1033 1733", "1\n1033 -> 1733"},
                                       {"ladder 1033 1733", "1733"},
                                       {"ladder 1 2", "1\n2"},
                                       {"ladder hot hot", "0"},
                                       {"ladder hit dog", "hit hot dot dog."},
                                       {"ladder hit dog", "3 steps\nHit, hot => dot - dog"},
                                       {"ladder hit dog", R"(["hit","hot","dot","dog"])"},
                                       {"ladder hit dog", "['hot', 'dot', 'dog']"},
                                       {"ladder hit dog", "1. hot\n2) dot\n3. dog"},
                                       {"ladder hit zzz", "Impossible"},
                                       {"board 12/30 21/30", "-1"},
                                       {"board 10/00 00/01", "10\n00\n\n0 1\n0 0\n00\n01"},
                                       {"board 1110/0010 1110/0001", "1\n1110\n0001"},
                                       {"board 1213/0010 1210/0013", "1424"},
                                       {"board 10/00 00/01", "Steps: 2\n[[1,1,1,2],[1,2,2,2]]"},
                                       {"board 10/00 00/01", "1. a1-b1-b2"},
                                       {"board 10/00 00/01", "a1 b1\nb1 -> b2"},
                                       {"board 10/00 00/01", "a1b1, b1→b2"},
                                       {"board 10/00 00/01", "2\r\n1112\r\n1222\r\n"},
                                       {"board 10/00 00/01", "a1–b1 B1-B2"},
                                       {"board 100/ 001/ --graph cycle:3", "a–c"},
                                       {"board 10/00 00/01", "10/00 -> 01/00 -> 00/01"}}) {
    EXPECT_EQ(check_of(task, solution).code, 0) << solution;
  }
}

TEST(Check, SaysWhyAStepIsIllegalAndWhatASolutionLacks) {
  const char* board = "board '110/0#0/000' '000/0#0/011'";
  for (const auto& [task, solution, reason] :
       {std::tuple{board, "3 1 3 2", "there is no piece at (3,1)"},
        {board, "1 2 2 2", "(2,2) is a wall"},
        {board, "1 1 1 2", "(1,2) is occupied"},
        {board, "1 1 3 1", "(3,1) is too far from (1,1)"},
        {board, "010/0#0/100", "(3,1) is too far from (1,1)"},
        {board, "1 1 0 1", "(0,1) is off the board"},
        {board, "001/1#0/000", "more than one piece"},
        {board, "1 2 1 3", "it lacks 5 steps"},
        {"board 12/30 21/30", "", "no steps lead there"},
        {"ladder hit dog", "hit -> hog", "2 letters differ"},
        {"ladder hit dog", "hat", "\"hat\" is not in the list"},
        {"ladder hit dog", "hot", "it lacks 2 steps"},
        {"ladder hit dog", "2\nhot\ndot\ndog", "it has 3 steps, which is not"},
        {"ladder hit dog", "impossible", "but there is"}}) {
    const Outcome outcome = check_of(task, solution);
    EXPECT_EQ(outcome.code, 1) << solution;
    EXPECT_THAT(outcome.json()["error"].get<std::string>(), HasSubstr(reason));
  }
}

TEST(Check, CountsWhatIsLackingWhenTheSourceIsAStoredGoal) {
  const Scratch folder;
  must(folder, "stepbase-gen goal 123/450");
  const Outcome outcome = run(
      folder,
      "echo '120/453 -> 102/453' | stepbase check board 123/450 123/405 --no-live --solution -");
  EXPECT_THAT(outcome.out, HasSubstr("it lacks 3 steps"));
}

TEST(Check, GivesAMalformedFileAVerdictAndExitsWith2) {
  for (const std::string& solution :
       {std::string("1 1 1 2\nleft\n"), std::string("1 1 1 2\n\0", 9)}) {
    const Outcome outcome = check_of("board 10/00 00/01", solution);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_EQ(outcome.json()["valid"], false);
    EXPECT_EQ(outcome.json()["step"], 2);
    EXPECT_THAT(outcome.err, HasSubstr("steps.txt line 2"));
  }
}

}  // namespace
}  // namespace stepbase::testing
