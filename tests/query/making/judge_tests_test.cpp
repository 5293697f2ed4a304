#include <gmock/gmock.h>

#include <deque>
#include <span>

#include "base/format.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

struct Case {
  std::string input;
  std::string output;
};

std::vector<Case> cases_of(const Scratch& folder, const std::string& options) {
  const Outcome outcome = must(folder, "stepbase sample --seed 1 --output-dir tests " + options);
  EXPECT_THAT(outcome.err, ::testing::Not(HasSubstr("warning")));
  std::vector<Case> cases;
  for (const std::string& name : lines(must(folder, "ls tests/*.in").out)) {
    cases.push_back({read_file(folder.path(name)),
                     read_file(folder.path(name.substr(0, name.size() - 2) + "out"))});
  }
  return cases;
}

using Solution = std::function<std::string(const std::string& input)>;

bool passes(std::span<const Case> cases, const Solution& solution) {
  return std::ranges::all_of(cases,
                             [&](const Case& one) { return solution(one.input) == one.output; });
}

enum class LadderFault { none, needs_first_word, assumes_last_word, assumes_a_ladder };

Solution ladder_solution(LadderFault fault) {
  return [fault](const std::string& input) {
    const Words parts = lines(input);
    const std::string source = Json::parse(parts[0]);
    const std::string target = Json::parse(parts[1]);
    auto words = Json::parse(parts[2]).get<Words>();
    if (fault == LadderFault::needs_first_word && std::ranges::count(words, source) == 0) {
      return std::string("0\n");
    }
    if (fault == LadderFault::assumes_last_word) words.push_back(target);
    const bool runs_on =
        fault == LadderFault::assumes_a_ladder && std::ranges::count(words, target) > 0;
    return formatted(
        "{}\n",
        plain::steps_in(plain::reach_of_word(source, words), target).value_or(runs_on ? -1 : 0));
  };
}

// `wraps` is the one direction in which a piece wrongly goes on into the next row, if any.
Solution board_solution(int wraps, int most_steps, bool tests_the_start) {
  return [=](const std::string& input) {
    std::string cells = input;
    std::erase(cells, '\n');
    const std::string target = cells.substr(16);
    std::map<std::string, int> steps{{cells.substr(0, 16), 0}};
    for (std::deque queue{cells.substr(0, 16)}; !queue.empty(); queue.pop_front()) {
      for (int at = 0; at < 16 && steps[queue.front()] < most_steps; ++at) {
        for (const int leap : {1, -1, 4, -4}) {
          const int to = at + leap;
          if (to < 0 || to > 15 || (to / 4 != at / 4 && to % 4 != at % 4 && leap != wraps)) {
            continue;
          }
          std::string next = queue.front();
          if (next[at] != '1' || next[to] != '0') continue;
          std::swap(next[at], next[to]);
          if (steps.emplace(next, steps[queue.front()] + 1).second) queue.push_back(next);
        }
      }
      if (steps.contains(target)) break;
    }
    const bool is_found = steps.contains(target) && (tests_the_start || steps[target] > 0);
    return formatted("{}\n", is_found ? steps[target] : -1);
  };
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

TEST(LadderTests, KeepToEachProblemsLimitsWithListsOfTheirOwn) {
  for (const auto& [judge, least, most] :
       {std::tuple{"programmers", 3U, 50U}, {"leetcode", 1U, 5000U}}) {
    const Scratch folder;
    add_usual_database(folder);
    std::set<Words> lists;
    const auto cases = cases_of(
        folder, formatted("ladder --steps 1..12 --number 30 --edge-cases --judge {}", judge));
    for (const Case& one : cases) {
      const Words parts = lines(one.input);
      auto words = Json::parse(parts[2]).get<Words>();
      EXPECT_TRUE(lists.insert(words).second && words.size() >= least && words.size() <= most);
      EXPECT_EQ(std::set(words.begin(), words.end()).size(), words.size());
      EXPECT_NE(parts[0], parts[1]);
      words.insert(words.end(), {Json::parse(parts[0]), Json::parse(parts[1])});
      EXPECT_TRUE(words[0].size() >= least && words[0].size() <= 10);
      EXPECT_TRUE(std::ranges::all_of(words, [&](const std::string& word) {
        return word.size() == words[0].size() &&
               word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
      }));
    }
  }
}

TEST(LadderTests, ReplaceOnlyThePairsThatTheProblemForbids) {
  const Scratch folder;
  folder.write("words.txt", "bar\nbär\ncar\ncat\ncot\ncut\nhat\nhot\nhut\ntar\n");
  const std::string command =
      "stepbase sample ladder --words words.txt --steps 1..2 --number 12 --seed 1";
  const Words plain = lines(must(folder, command).out);
  const Outcome judged = must(folder, command + " --judge leetcode --output-dir tests");
  EXPECT_THAT(judged.err, HasSubstr("that leetcode forbids"));
  EXPECT_THAT(judged.out, ::testing::Not(HasSubstr("ä")));
  for (const std::string& line : plain) {
    EXPECT_EQ(std::ranges::count(lines(judged.out), line),
              line.find("ä") == std::string::npos ? 1 : 0);
  }
}

TEST(EdgeCases, CatchTheUsualWrongLadders) {
  const Scratch folder;
  add_usual_database(folder);
  const auto cases =
      cases_of(folder, "ladder --steps 1..9 --number 30 --judge programmers --edge-cases");
  EXPECT_TRUE(passes(cases, ladder_solution(LadderFault::none)));
  for (const LadderFault fault : {LadderFault::needs_first_word, LadderFault::assumes_last_word,
                                  LadderFault::assumes_a_ladder}) {
    EXPECT_FALSE(passes(std::span(cases).subspan(30), ladder_solution(fault)));
  }
}

TEST(EdgeCases, CatchTheUsualWrongBoards) {
  const Scratch folder;
  add_usual_database(folder);
  const auto cases = cases_of(folder, "board --steps 1 --judge chesscbg --edge-cases");
  EXPECT_TRUE(passes(cases, board_solution(0, 99, true)));
  for (const Solution& wrong : {board_solution(1, 99, true), board_solution(-1, 99, true),
                                board_solution(0, 19, true), board_solution(0, 99, false)}) {
    EXPECT_TRUE(passes(std::span(cases).first(1), wrong));
    EXPECT_FALSE(passes(cases, wrong));
  }
}

TEST(EdgeCases, CatchTheUsualWrongMultiples) {
  const Scratch folder;
  add_usual_database(folder);
  const auto cases =
      cases_of(folder, "multiple --length 2..6 --number 5 --judge zoj3596 --edge-cases");
  // It compares only the multiples, as `judge` is tested on the factors.
  const auto passes_with = [&](std::size_t count, std::size_t most_digits, const char* impossible) {
    return std::ranges::all_of(std::span(cases).first(count), [&](const Case& one) {
      const Words queries = lines(one.input);
      EXPECT_EQ(queries[0], std::to_string(queries.size() - 1));
      const Words query = split(queries[1], ' ');
      EXPECT_LE(std::stoi(query[0]), 1000);
      const std::string multiple = plain::multiple(std::stoi(query[0]), std::stoi(query[1]));
      return one.output.starts_with(
          multiple.empty() || multiple.size() > most_digits ? impossible : multiple + '=');
    });
  };
  EXPECT_TRUE(passes_with(cases.size(), 9999, "Impossible"));
  for (const auto& [most_digits, impossible] : {std::pair{20, "Impossible"}, {9999, "0="}}) {
    EXPECT_TRUE(passes_with(5, most_digits, impossible));
    EXPECT_FALSE(passes_with(cases.size(), most_digits, impossible));
  }
  EXPECT_EQ(must(folder, "cat tests/*.in | stepbase judge zoj3596").out,
            must(folder, "cat tests/*.out").out);
}

TEST(JudgeTests, WarnWhereTheUserAsksForWhatTheProblemForbids) {
  const Scratch folder;
  folder.write("accents.txt", "bär\ntär\ntür\n");
  folder.write("short.txt", "at\nit\nis\n");
  for (const auto& [options, limit] :
       {std::pair{"board --set 4x4-3 --steps 2 --judge chesscbg", "8 pieces"},
        {"ladder --words accents.txt --steps 2 --judge leetcode", "a to z"},
        {"ladder --words short.txt --steps 2 --judge programmers", "3 to 10 letters"},
        {"ladder --words short.txt --steps 0 --judge leetcode", "different words"},
        {"multiple --n 1001..1009 --length 4 --judge zoj3596", "n up to 1000"}}) {
    EXPECT_THAT(
        must(folder, formatted("stepbase sample {} --output-dir tests --append", options)).err,
        HasSubstr(limit));
  }
}

TEST(JudgeTests, TellOfOlderTestsOrNumberOnFromThem) {
  const Scratch folder;
  const std::string command =
      "stepbase sample multiple --length 3 --seed 1 --judge zoj3596 --output-dir tests --number ";
  EXPECT_EQ(must(folder, command + "5").err, "");
  EXPECT_THAT(must(folder, command + "2 --replace").err,
              HasSubstr("replaced 2 tests (01 to 02), and left 3 tests (03 to 05)"));
  const std::string before = must(folder, "cat tests/*").out;
  EXPECT_EQ(must(folder, command + "2 --append").err, "");
  EXPECT_EQ(must(folder, "cat tests/0[1-5].*").out, before);
  EXPECT_EQ(must(folder, "ls tests | tail -2").out, "07.in\n07.out\n");
}

}  // namespace
}  // namespace stepbase::testing
