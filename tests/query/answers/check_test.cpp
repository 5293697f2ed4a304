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

TEST(Check, ReadsDirectionsTilesAndOtherProgramsWords) {
  const char* tiles = "board 103/425/786 123/456/780";
  const char* fifteen = "board '1 2 3 4 5 6 7 8 9 10 0 12 13 14 11 15'";
  for (const auto& [task, solution] :
       {std::pair{tiles, "DRD"},
        {tiles, "3\nd r d\n"},
        {tiles, "down, right, down"},
        {tiles, "['Down', 'Right', 'Down']"},
        {tiles, "Move 1: down\nMove 2: right\nMove 3: down"},
        {tiles, "2 5 6"},
        {tiles, "2\n5\n6\n"},
        {tiles, "3\n2,5,6\n"},
        {tiles, "256"},
        {tiles, "[[1,2,3,4,0,5,7,8,6], [1,2,3,4,5,0,7,8,6], [1,2,3,4,5,6,7,8,0]]"},
        {"board 10/32", "[[[1,0],[3,2]],[[1,2],[3,0]]]"},
        {"board 10/32", "Minimum number of moves = 1\n2\n 1  0\n 3  2\n\n2\n 1  2\n 3  0\n"},
        {"ladder hit dog", "1.hit\n2.hot\n3.dot\n4.dog"},
        {tiles,
         "[[1,2,3],[4,0,5],[7,8,6]] -> [[1,2,3],[4,5,0],[7,8,6]]\n[1, 2, 3]\n[4, 5, 6]\n[7, 8, 0]"},
        {tiles, "12 b2–b1 c2–b2\nc3–c2"},
        {"board 12/30", "4 No moves."},
        {fifteen, "11 15"},
        {fifteen, "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\nR"},
        {"board 132/450", "unsolvable"},
        {"board 132/450", "No solution."},
        {"board 1/0/0 0/0/1", "0\n1\n0\n\n0\n0\n1\n"},
        {"board 1/0/0 0/0/1", "2\n0/1/0\n0/0/1"},
        {"ladder hit dog", "1 hit\n2 hot\n3 dot\n4 dog"},
        {"ladder hit dog", "1\thot\n2\tdot\n3\tdog"},
        {"ladder hit dog", "7 hit → hot → dot → dog"},
        {"ladder 1033 1733", "1 1033\n2 1733"}}) {
    EXPECT_EQ(check_of(task, solution).code, 0) << solution << check_of(task, solution);
  }
}

TEST(Check, TakesTheTilesDirectionsWhereOnlyThoseWorkAndSaysSo) {
  const char* task = "board 103/425/786";
  EXPECT_FALSE(check_of(task, "DRD").json().contains("note"));
  const Json mirrored = check_of(task, "ULU").json();
  EXPECT_EQ(mirrored["optimal"], true);
  EXPECT_THAT(mirrored["note"].get<std::string>(), HasSubstr("those of the tiles"));
  for (const auto& [solution, reason] :
       {std::pair{"DRR", "R is no legal step"},
        {"DR", "it lacks 1 step"},
        {R"({"steps":7,"path":["123/405/786","123/450/786","123/456/780"]})", "it has 3 steps"},
        {"2 7", "tile 7 is no legal step"}}) {
    const Outcome outcome = check_of(task, solution);
    EXPECT_EQ(outcome.code, 1) << solution;
    EXPECT_THAT(outcome.out, HasSubstr(reason));
  }
}

TEST(Check, ReadsWhatWePrintInEveryFormat) {
  const Scratch folder;
  for (const auto& [kind, source, target] :
       {std::tuple{"board", "867/254/301", "123/456/780"},
        {"board", "1111/0000/1110/0010", "1010/0101/1010/0101"},
        {"board", "10 11 #/0 2 31", "11 2 #/10 0 31"},
        {"board", "1/0/0", "0/0/1"},
        {"board", "12/30", "21/30"},
        {"board", "12/30", "12/30"},
        {"ladder", "cold", "warm"}}) {
    for (const char* options : {"", "--count --hints --paths 2", "--format json", "--format csv"}) {
      must(folder, formatted("stepbase {0} '{1}' '{2}' --path {3} >single.txt; echo '{1},{2}' | "
                             "stepbase {0} --input - --path {4} >row.txt; "
                             "for file in single row; do stepbase check {0} '{1}' '{2}' --solution "
                             "$file.txt || {{ cat $file.txt; exit 1; }}; done",
                             kind, source, target, options,
                             options[0] == 0 || options[2] == 'f' ? options : ""));
    }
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
        {"board 12/30 21/30", "L", "no steps lead there"},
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

TEST(Check, JudgesTheStepsWhereTheBestCannotBeFound) {
  const Scratch folder;
  const std::string boards = " 0123/4567/89AB/CDEF ";
  const std::string check =
      " | stepbase check board FEDC/AB89/2651/3740" + boards + "--solution - --memory 1";
  const Outcome illegal = run(folder, "echo DD" + check);
  EXPECT_EQ(illegal.code, 1);
  EXPECT_EQ(illegal.json()["valid"], false);

  const Outcome legal = run(folder,
                            "echo ULDR | stepbase check board 1234/5678/9ABC/DEF0 "
                            "1234/5678/9AFB/DEC0 --solution - --memory 1");
  EXPECT_EQ(legal.out, "{\"valid\":true,\"steps\":4,\"best\":null,\"optimal\":null}\n");
  EXPECT_EQ(legal.code, 1);
  expect_refusal(run(folder, "echo Impossible" + check), 2, "the search reached its limit");
}

TEST(Check, GradesEachRowOfAClass) {
  const Scratch folder;
  folder.write("class.csv",
               "Homework 3\nStudent;Source;Target;Solution\n=A;412/503;123/450;LURRD\nB;4 1 2/5 0 "
               "3;123/450;\"5, 4, 1\n2, 3\"\n"
               "C;412/503;123/450;LRLURRD\nD;412/503;123/450;DD\nE;412/503;123/450;\nF;412/503;123/"
               "450;no idea\n");
  const Outcome graded = run(folder, "stepbase check board --input class.csv");
  EXPECT_EQ(graded.code, 1);
  EXPECT_EQ(graded.values("name"), Json({"=A", "B", "C", "D", "E", "F"}));
  EXPECT_EQ(graded.values("valid"), Json({true, true, true, false, false, false}));
  EXPECT_EQ(graded.values("optimal"), Json({true, true, false, false, false, false}));
  EXPECT_EQ(graded.values("best"), Json({5, 5, 5, 5, 5, 5}));

  folder.write("words.txt", "hot\ndot\ndog\n");
  EXPECT_EQ(must(folder,
                 "echo 'hit,dog,hit -> hot -> dot -> dog' | stepbase check ladder --input - "
                 "--words words.txt --format text")
                .out,
            "line 1\toptimal\t3 steps; the best is 3\n");
  must(folder,
       "stepbase sample board --steps 3..9 --number 9 --path --format csv | stepbase check board "
       "--input -");
  EXPECT_EQ(graded.values("error")[4], "no solution was given");
  must(folder, "echo 412/503,LURRD | stepbase check board --input -");
  expect_refusal(run(folder, "echo source,target,solution | stepbase check board --input -"), 2,
                 "no row to check");
  EXPECT_EQ(run(folder, "echo 10/00,11/00,R | stepbase check board --input -").code, 2);
  expect_refusal(run(folder, "echo source,target | stepbase check board --input -"), 2,
                 "no column named solution");
}

}  // namespace
}  // namespace stepbase::testing
