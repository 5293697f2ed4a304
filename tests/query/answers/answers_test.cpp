#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

const std::string sample_pair = "1111/0000/1110/0010 1010/0101/1010/0101";

TEST(Answers, HaveTheInterfacesFormFromATableAndLive) {
  const Scratch folder;
  add_usual_database(folder);
  for (const auto& [option, via] : {std::pair{"--no-live", "table"}, {"--live", "live"}}) {
    EXPECT_EQ(
        must(folder, formatted("stepbase --format json board {} {}", sample_pair, option)).out,
        formatted(
            R"({{"source":"1111/0000/1110/0010","target":"1010/0101/1010/0101","steps":4,"via":"{}"}})"
            "\n",
            via));
    EXPECT_EQ(must(folder, formatted("stepbase multiple 23 4 --format csv {}", option)).out,
              formatted("n,m,multiple,factor,length,via\n23,4,1035,45,4,{}\n", via));
  }
  const Outcome none = run(folder, "stepbase multiple 100 1");
  EXPECT_EQ(none.code, 1);
  EXPECT_EQ(none.out, "Impossible\n");
  const Json ones = must(folder, "stepbase multiple 983 1 --format json").json();
  EXPECT_EQ(ones["multiple"], std::string(982, '1'));
  EXPECT_EQ(ones["multiple"], plain::product(ones["factor"], 983));
  EXPECT_EQ(must(folder, "stepbase multiple 1001 3 --format json").json()["via"], "live");
  expect_refusal(run(folder, "stepbase multiple 1001 3 --no-live"), 3, "no table for n = 1001");
}

TEST(Answers, StoredMultiplesEqualTheOutsideTable) {
  SKIP_WITHOUT(case_path("multiples_1_1000.csv"));
  const Scratch folder;
  add_usual_database(folder);
  must(folder, formatted("diff <(stepbase multiple --no-live --input {0} --format csv | cut -d, "
                         "-f1-3) <(tr -d '\\r' <{0})",
                         shell_quoted(case_path("multiples_1_1000.csv"))));
}

TEST(Answers, EveryPrintedPathCountAndHintIsRight) {
  const Scratch folder;
  add_usual_database(folder);
  const std::string target = "0110/1001/0011/1100";
  const plain::Reach reach = plain::reach_of_board(target);
  std::string rows;
  int row = 0;
  for (const auto& entry : reach) {
    rows += ++row % 100 == 0 ? formatted("{},{}\n", entry.first, target) : "";
  }
  folder.write("pairs.csv", rows);
  const std::string command =
      "stepbase board --input pairs.csv --path --count --hints --paths 3 --format json";
  const std::vector<Json> answers = must(folder, command).json_lines();
  ASSERT_EQ(answers.size(), 128);
  for (const Json& answer : answers) {
    const plain::Reached expected = reach.at(answer["source"]);
    EXPECT_EQ(answer["steps"], expected.steps);
    EXPECT_EQ(answer["count"], std::to_string(expected.solutions));
    auto paths = answer["paths"].get<std::set<Words>>();
    EXPECT_EQ(paths.size(), std::min<std::uint64_t>(3, expected.solutions));
    paths.insert(answer["path"].get<Words>());
    for (const Words& path : paths) {
      EXPECT_TRUE(plain::is_board_path(path) && Json(path[0]) == answer["source"] &&
                  path.back() == target);
      EXPECT_EQ(path.size(), expected.steps + 1);
    }
    std::string board = answer["source"];
    for (const std::vector<int> move : answer["moves"]) {
      std::swap(board[5 * move[0] + move[1] - 6], board[5 * move[2] + move[3] - 6]);
    }
    EXPECT_EQ(board, target);
    EXPECT_EQ(answer["hints"].size(), plain::next_boards(answer["source"], "slide").size());
    EXPECT_EQ(answer["hints"][0]["steps"], expected.steps - 1);
    for (const Json& hint : answer["hints"]) {
      EXPECT_EQ(hint["steps"], reach.at(hint["state"]).steps);
    }
  }
  EXPECT_TRUE(must(folder, command + " --live | sed s/live/table/").json_lines() == answers);
}

TEST(Answers, APathIsDrawnSideBySideWithItsMovesMarked) {
  EXPECT_EQ(must(Scratch(), "stepbase board '10/#0' '00/#1' --path").out,
            "2\nstart   1       2\nO .     > @     . v\n# .     # .     # @\n");
}

TEST(Answers, CountingIsNeverByListing) {
  const Scratch folder;
  const Json answer =
      must(folder,
           "stepbase board 1111/1111/0000/0000 0000/0000/1111/1111 --count --paths 2 --format json")
          .json();
  EXPECT_EQ(answer["steps"], 16);
  EXPECT_EQ(answer["count"], "1009008000");
  EXPECT_EQ(answer["paths"].size(), 2);
}

TEST(Answers, ACountMayPassEveryMachineWord) {
  if (is_sanitized) GTEST_SKIP() << "it takes minutes under the sanitizers";
  const Scratch folder;
  // All 352,716 boards lie on the way. The solutions are the standard Young tableaux of a 10x11
  // rectangle: 110! over the product of the hook lengths.
  std::string count =
      must(folder,
           "stepbase board 111111111100000000000/ 000000000001111111111/ --count --format json")
          .json()["count"];
  std::string factorial = "1";
  for (int cell = 0; cell < 110; ++cell) {
    count = plain::product(count, cell / 11 + cell % 11 + 1);
    factorial = plain::product(factorial, cell + 1);
  }
  EXPECT_EQ(count, factorial);
}

// Pieces fill the rows from `first` to before `last`.
std::string striped(int side, int first, int last) {
  Words rows;
  for (int row = 0; row < side; ++row) {
    rows.emplace_back(side, row >= first && row < last ? '1' : '0');
  }
  return joined(rows, "/");
}

TEST(Answers, BoardsFarPastAnyTableAreLive) {
  const Scratch folder;
  const std::string ones(32, '1');
  const std::string zeros(32, '0');
  const Json corridor =
      must(folder, formatted("stepbase board {0}{1}/ {1}{0}/ --path --format json", ones, zeros))
          .json();
  EXPECT_EQ(corridor["steps"], 1024);
  EXPECT_TRUE(corridor["path"].size() == 1025 && plain::is_board_path(corridor["path"]));
  EXPECT_EQ(
      must(folder, formatted("stepbase board {} {}", striped(30, 0, 15), striped(30, 15, 30))).out,
      formatted("{}\n", 450 * 15));
  EXPECT_EQ(must(folder, formatted("stepbase board {} {} --path --format json", striped(64, 0, 2),
                                   striped(64, 3, 5)))
                .json()["moves"]
                .size(),
            128 * 3);
  EXPECT_EQ(must(folder, formatted("stepbase board {} {} --hints --format json", striped(8, 0, 4),
                                   striped(8, 4, 8)))
                .json()["hints"][7]["steps"],
            127);
  expect_refusal(run(folder, formatted("stepbase board {0} {0}", striped(65, 0, 1))), 2, "64x64");
}

TEST(Answers, BoardsThatCannotMeetHaveNoSolution) {
  const Outcome outcome =
      run(Scratch(), "stepbase board '1#0/' '0#1/' --path --count --hints --paths 2 --format json");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(
      outcome.out,
      R"({"source":"1#0/","target":"0#1/","steps":null,"via":"live","path":null,"moves":null,"count":"0","hints":[],"paths":[]})"
      "\n");
}

TEST(Ladders, EqualTheOutsideCasesAlsoThroughTheJudges) {
  SKIP_WITHOUT(case_path("ladders.jsonl"));
  const Scratch folder;
  for (const std::string& line : lines(read_file(case_path("ladders.jsonl")))) {
    const Json expected = Json::parse(line);
    const int steps = expected["steps"].is_null() ? -1 : expected["steps"].get<int>();
    folder.write("case.txt", formatted("{}, {}, {}", expected["begin"].dump(),
                                       expected["end"].dump(), expected["words"].dump()));
    EXPECT_EQ(
        must(folder, "stepbase judge leetcode case.txt; stepbase judge programmers <case.txt").out,
        formatted("{}\n{}\n", steps + 1, std::max(steps, 0)));
    folder.write("words.json", expected["words"].dump());
    const Json answer =
        run(folder, formatted("stepbase ladder {} {} --words words.json --count --format json",
                              expected["begin"].dump(), expected["end"].dump()))
            .json();
    EXPECT_EQ(answer["steps"], expected["steps"]);
    EXPECT_EQ(answer["count"], expected["count"].dump());
  }
}

TEST(Ladders, TakeTheirListInTheInterfacesOrder) {
  const Scratch folder;
  const auto steps = [&](const std::string& options) {
    return run(folder, "stepbase ladder cat dog " + options).first_line();
  };
  must(folder,
       "echo dat dot dog >a.txt; echo cab cob cog dog >b.txt; echo cab cub cob cog dog dot >c.txt; "
       "echo cob >rude.txt");
  EXPECT_EQ(steps("--words b.txt"), "4");
  EXPECT_EQ(steps("--words b.txt --exclude rude.txt"), "Impossible");
  must(folder, "stepbase-gen words b.txt");
  EXPECT_EQ(steps(""), "4");
  must(folder, "stepbase-gen words c.txt --exclude rude.txt");
  EXPECT_EQ(steps(""), "3");  // the system's
  EXPECT_EQ(run(folder, "stepbase ladder cat dog --no-live").code, 3);
  EXPECT_EQ(steps("--dictionary c"), "Impossible");
  must(folder, "stepbase-gen words b.txt --name english");
  EXPECT_EQ(steps("--no-live"), "4");
  EXPECT_EQ(steps("--words a.txt"), "3");
  expect_refusal(run(folder, "stepbase ladder cat dog --dictionary d"), 2, "stored: b, c, english");
  EXPECT_THAT(run(folder, "stepbase ladder cat dig").err,
              HasSubstr("\"dig\" is not in the list english"));
  EXPECT_THAT(run(folder, "stepbase ladder cat dogs").err, HasSubstr("3 and 4 letters"));
}

TEST(Input, EveryOutsideFormGivesItsResult) {
  SKIP_WITHOUT(case_path("input_forms.jsonl"));
  for (const std::string& line : lines(read_file(case_path("input_forms.jsonl")) +
                                       read_file(case_path("boards_and_graphs.jsonl")))) {
    const Json form = Json::parse(line);
    const Scratch folder;
    const bool has_mark = form["encoding"] == "utf-8-sig";
    folder.write("text", (has_mark ? "\uFEFF" : "") + form["text"].get<std::string>());
    std::string command =
        formatted("iconv -f utf-8 -t {} text >{}; stepbase",
                  has_mark ? "utf-8" : form["encoding"].dump(), form["file"].dump());
    for (const std::string word : form["command"]) {
      command += " " + shell_quoted(word == "{}" ? form["file"].get<std::string>() : word);
    }
    const Outcome outcome = run(folder, command + (form.contains("key") ? " --format json" : ""));
    if (form.contains("may_refuse") && outcome.code == 2) continue;
    EXPECT_EQ(form.contains("key") ? outcome.values(form["key"]) : Json(lines(outcome.out)),
              form["expect"])
        << form["name"];
  }
}

TEST(Input, ABadRowKeepsItsPlaceInEachFormat) {
  const Scratch folder;
  folder.write("rows.csv", "23,4\n0,1\n100,1\n");
  const Outcome json = run(folder, "stepbase multiple --input rows.csv --format json");
  EXPECT_EQ(json.code, 2);
  EXPECT_EQ(json.values("multiple"), Json({"1035", "absent", nullptr}));
  EXPECT_EQ(json.json_lines()[1],
            Json({{"line", 2}, {"error", "n must be from 1 to 1,000,000, not 0"}}));
  EXPECT_THAT(json.err, HasSubstr("rows.csv line 2"));
  EXPECT_EQ(lines(run(folder, "stepbase multiple --input rows.csv --format csv").out)[2],
            ",,,,,,2,\"n must be from 1 to 1,000,000, not 0\"");
  EXPECT_THAT(lines(run(folder, "stepbase multiple --input rows.csv").out),
              ::testing::ElementsAre("1035=23*45", HasSubstr("line 2"), "Impossible"));
  EXPECT_EQ(run(folder, "echo 100 1 | stepbase multiple --input -").code, 0);
}

TEST(Input, OnAPipeEachAnswerComesBeforeTheNextRow) {
  EXPECT_EQ(must(Scratch(), R"(coproc stepbase multiple --input -
                               for row in '23 4' '37 1'; do
                                 echo "$row" >&"${COPROC[1]}" && read -rt 60 answer <&"${COPROC[0]}" && echo "$answer"
                               done)")
                .out,
            "1035=23*45\n111=37*3\n");
}

TEST(Input, AClientThatWaitsGetsOneReplyForEachLine) {
  const std::string replies = must(Scratch(), R"(coproc stepbase multiple --input -
      for row in oops '"23,4' , '' 23,4 '37,"1' 7,2; do
        echo "$row" >&"${COPROC[1]}" && read -rt 60 answer <&"${COPROC[0]}" && echo "${answer:0:13}"
      done)")
                                  .out;
  EXPECT_THAT(lines(replies),
              ::testing::ElementsAre("error: line 1", "error: line 2", "error: line 3",
                                     "error: line 4", "1035=23*45", "error: line 6", "14=7*2"));
}

TEST(Input, OnAPipeAHeaderUnderATitleThatWasAnsweredIsRefused) {
  const Outcome outcome =
      run(Scratch(), "printf 'word list\\nto,from\\ncot,cat\\n' | stepbase ladder --input -");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("line 2: this is a header"));
}

TEST(Input, AShortPauseInAPipeChangesNothing) {
  for (const char* pieces : {R"('My title\n' 'n,m\n23,4\n')", R"('n,note,m\n23,"a\n' 'b",4\n')",
                             R"('\xEF' '\xBB\xBFn,m\r' '\n23,4\r')"}) {
    const std::string script = formatted(
        R"(for piece in {}; do printf "$piece"; sleep 0.1; done | stepbase multiple --input -)",
        pieces);
    EXPECT_EQ(must(Scratch(), script).out, "1035=23*45\n") << pieces;
  }
}

TEST(Judges, PrintOnlyTheAnswers) {
  const Scratch folder;
  EXPECT_EQ(
      must(folder,
           "echo 1111 0000 1110 0010 1010 0101 1010 0101 | xargs -n1 | stepbase judge chesscbg")
          .out,
      "4\n");
  EXPECT_EQ(must(folder, "echo 4 23 4 100 1 5 11 5 0 | stepbase judge zoj3596").out,
            "1035=23*45\nImpossible\nImpossible\nImpossible\n");
  folder.write(
      "cases.txt",
      R"("hit","cog",["hot","dot","dog","lot","log","cog"] "hit" "cog" ["hot","dot","dog","lot","log"])");
  EXPECT_EQ(
      must(folder, "stepbase judge leetcode cases.txt; stepbase judge programmers cases.txt").out,
      "5\n0\n4\n0\n");
  expect_refusal(run(folder, "echo 1 0 1 | stepbase judge zoj3596"), 2, "line 1: n must be");
}

}  // namespace
}  // namespace stepbase::testing
