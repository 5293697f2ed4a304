#include <gmock/gmock.h>

#include <map>
#include <set>

#include "base/format.hpp"
#include "base/range.hpp"
#include "stepbase/stepbase.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

std::vector<std::int32_t> plain_steps_to(const std::string& target, const Words& sources,
                                         const std::string& rule) {
  const plain::Reach reach = plain::reach_of_board(target, rule);
  std::vector<std::int32_t> steps;
  for (const std::string& source : sources) {
    steps.push_back(plain::steps_in(reach, source).value_or(-1));
  }
  return steps;
}

TEST(Arrays, StepsEqualPlainBfsWithASetAGoalTableOrNeither) {
  const Scratch folder;
  must(folder,
       "stepbase-gen boards --like '110/1#0/000' --name ring && stepbase-gen goal 123/450 && "
       "stepbase-gen goal 11#/020/200 --moves king");
  const Tablebase stored(folder.path("stepbase.db"), {.live = false});
  const Tablebase live;
  for (const auto& [target, rule] :
       {std::pair{"000/1#1/010", "slide"}, {"054/321", "slide"}, {"11#/020/200", "king"}}) {
    const Words sources = plain::boards_like(target);
    const std::vector<std::int32_t> due = plain_steps_to(target, sources, rule);
    const BoardArray array = array_of_boards(sources);
    EXPECT_EQ(spellings_of(array), sources);
    for (const Tablebase* base : {&stored, &live}) {
      EXPECT_EQ(base->steps(array, array_of_boards({target}), {rule}), due) << target;
      EXPECT_EQ(base->steps(array_of_boards(Words(sources.size(), target)), array, {rule}), due)
          << target;
      EXPECT_EQ(base->steps(sources, Words{target}, {rule}), due) << target;
    }
  }
  EXPECT_EQ(stored.steps(Words{"123/405", "213/450"}, std::nullopt), (std::vector{1, -1}));
}

TEST(Arrays, ABadRowAmongThoseOfASetIsNamed) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 2x2");
  const Tablebase base(folder.path("stepbase.db"));
  const BoardArray sound = array_of_boards(Words(100, "11/00"));
  for (const auto& [cell, message] : {std::pair{0, "1 and 2 pieces"},
                                      {2, "of kind"},
                                      {99, "is 99"},
                                      {33, "only blocks and cars"},
                                      {255, "walls"},
                                      {254, "only a target"}}) {
    BoardArray sources = sound;
    sources.cells[4 * 77] = cell;
    EXPECT_THAT(error_of([&] { return base.steps(sources, sound); }),
                ::testing::AllOf(::testing::StartsWith("row 77: "), HasSubstr(message)));
  }
  EXPECT_THAT(error_of([&] { return base.steps(sound, Words(7, "11/00")); }),
              HasSubstr("100 sources and 7 targets"));
  EXPECT_THAT(error_of([&] {
                return base.steps(BoardArray{2, 2, {1}}, sound);
              }),
              HasSubstr("whole boards"));
}

TEST(Arrays, KeepTheCarX) {
  const Words boards{"AA000/000B0/XX0B0/00000/00000"};
  EXPECT_EQ(spellings_of(array_of_boards(boards)), boards);
  EXPECT_EQ(Tablebase().steps(array_of_boards(boards), std::nullopt, {"cars"}), std::vector{2});
}

TEST(Arrays, AMatrixEqualsPlainBfsStoredOrLive) {
  const Scratch folder;
  must(
      folder,
      "stepbase-gen boards --size 2x4 && stepbase-gen boards --size 3x3 --pieces 2 --moves knight");
  const Tablebase stored(folder.path("stepbase.db"), {.live = false});
  for (const auto& [set, rule] : {std::pair{"2x4-4", "slide"}, {"3x3-2-knight", "knight"}}) {
    const StepsMatrix matrix = stored.matrix(set);
    const Words boards = spellings_of(matrix.boards);
    EXPECT_THAT(boards, ::testing::WhenSorted(
                            ::testing::UnorderedElementsAreArray(plain::boards_like(boards[0]))));
    std::vector<std::uint8_t> due;
    for (const std::string& source : boards) {
      for (const std::int32_t steps : plain_steps_to(source, boards, rule)) due.push_back(steps);
    }
    EXPECT_EQ(matrix.steps, due);
    EXPECT_EQ(Tablebase().matrix(set).steps, due);
  }
  EXPECT_THAT(error_of([&] { return stored.matrix("2x2-2"); }), HasSubstr("no table for"));
  EXPECT_THAT(error_of([&] { return Tablebase().matrix("5x5-12"); }), HasSubstr("would take"));
}

TEST(Arrays, DrawsAreUniformAndHaveThePlainSteps) {
  const Scratch folder;
  must(folder,
       "stepbase-gen goal 123/450 && stepbase-gen goal 102/000/001 --moves knight --name knights "
       "&& stepbase-gen goal 12/00 --target '??/?1' --name layout");
  const Tablebase base(folder.path("stepbase.db"));
  for (const auto& [name, goal, rule, wanted] :
       {std::tuple{"123/450", "123/450", "slide", Interval{}},
        {"054/321", "054/321", "slide", {3, 9}},
        {"knights", "102/000/001", "knight", {}}}) {
    plain::Reach reach = plain::reach_of_board(goal, rule);
    std::erase_if(reach, [range = Range{wanted.first, wanted.last}](const auto& entry) {
      return !range.contains(entry.second.steps);
    });
    const DrawnBoards drawn = base.draw(name, 100 * std::ssize(reach), 1, wanted);
    const Words boards = spellings_of(drawn.boards);
    std::map<std::string, int> times;
    for (std::size_t at = 0; at < boards.size(); ++at) {
      ASSERT_EQ(drawn.steps[at], reach.at(boards[at]).steps);
      ++times[boards[at]];
    }
    EXPECT_EQ(times.size(), reach.size());
    for (const auto& [board, count] : times) {
      EXPECT_NEAR(count, 100, 50) << board;  // five standard deviations
    }
  }
  for (const Interval wanted : {Interval{}, {1, 1}}) {
    const DrawnBoards drawn = base.draw("layout", 500, 1, wanted);
    const Words boards = spellings_of(drawn.boards);
    EXPECT_EQ(std::set(boards.begin(), boards.end()).size(), wanted.first == 0 ? 12 : 4);
    EXPECT_EQ(drawn.steps, Tablebase().steps(boards, Words{"??/?1"}));
  }
  EXPECT_THAT(error_of([&] {
                return base.draw("123/450", 1, 1, {22, 30});
              }),
              HasSubstr("the farthest is 21"));
  EXPECT_EQ(base.draw("12/00", 9, 1).steps, base.draw("layout", 9, 1).steps);
  EXPECT_THAT(error_of([&] { return base.draw("knights", 1, 1, {}, {"king"}); }),
              HasSubstr("stored for knight moves"));
  EXPECT_THAT(error_of([&] { return base.draw("12/30", 1, 1); }), HasSubstr("no table for"));
}

TEST(Api, CountsTargetsAndHistogramsEqualPlainBfs) {
  expect_property(is_sanitized ? 10 : 40, [] {
    const std::string source = any_board_with_kinds();
    const BoardRules rules{any_rule()};
    RC_PRE(source.find('0') != std::string::npos);
    const plain::Reach reach = plain::reach_of_board(source, rules.moves);
    const Tablebase base;
    const std::vector<Hint> targets = base.board_targets(source, rules);
    RC_ASSERT(targets.size() == reach.size());
    std::vector<int> boards(*targets.back().steps + 1);
    for (const Hint& target : targets) {
      RC_ASSERT(target.steps == reach.at(target.state).steps);
      ++boards[*target.steps];
    }
    const Words histogram = base.histogram(source, {}, rules);
    RC_ASSERT(std::ranges::equal(histogram, boards, {},
                                 [](const std::string& count) { return std::stoi(count); }));
    const std::string& farthest = targets.back().state;
    RC_ASSERT(base.solve_board(source, farthest, rules, {.count = true}).count ==
              formatted("{}", reach.at(farthest).solutions));
  });
}

TEST(Api, ACallsOwnWordsDoNotChangeTheNextCall) {
  const Scratch folder;
  must(folder, "printf '%s\\n' cat cot dot cog dog | stepbase-gen words - --name few");
  const Tablebase base(folder.path("stepbase.db"));
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(base.solve_ladder("cat", "dog", {.exclude = {"COG"}}).path,
              (Words{"cat", "cot", "dot", "dog"}));
    EXPECT_EQ(base.solve_ladder("cat", "dog", {.familiar = {"cog"}}).path,
              (Words{"cat", "cot", "cog", "dog"}));
    EXPECT_EQ(base.solve_ladder("cat", "dog", {}, {.count = true}).count, "2");
    EXPECT_EQ(base.solve_ladder("cat", "a", {.words = Words{"at", "a"}, .moves = LadderMoves::edit})
                  .steps,
              2);
    EXPECT_EQ(base.solve_ladder("cat", "a", {.words = Words{"at", "a"}}).steps, std::nullopt);
  }
  EXPECT_EQ(base.ladder_targets("cat", {}, {2, 2}).size(), 2);
}

TEST(Api, WithNoLiveSearchItSeesATableThatWasAddedLater) {
  const Scratch folder;
  must(folder, "stepbase-gen multiples --n 1..3");
  const Tablebase base(folder.path("stepbase.db"), {.live = false});
  EXPECT_THAT(error_of([&] { return base.solve_board("12/03", {}); }), HasSubstr("no table for"));
  must(folder, "stepbase-gen goal 12/30");
  EXPECT_EQ(base.solve_board("12/03", {}, {}, {.path = true}).slides, "R");
  EXPECT_EQ(base.table_names(), (Words{"12/30", "multiples"}));
  EXPECT_THAT(error_of([] { return Tablebase({}, {.live = false}).multiple(23, 4); }),
              HasSubstr("no database"));
}

TEST(Api, AStoppedCallThrowsAndLeavesTheTablebaseRight) {
  bool wants_stop = true;
  const Tablebase base({}, {.seconds = 600, .should_stop = [&] { return wants_stop; }});
  const std::string goal = "1234/5678/9ABC/DEF0";
  const std::vector<std::function<void()>> long_calls{
      [&] { return void(base.solve_board("0C9D/FBAE/3725/4861", goal)); },
      [&] { return void(base.histogram(goal)); },
      [&] {
        return void(base.sample_boards({.steps = {90, 90}}, {.size = {{6, 6}}}, {"cars"}));
      },
      [&] {
        return void(base.sample_boards({.steps = {1, 99}, .number = 30}, {.set = "4x5-10"}));
      }};
  for (const auto& call : long_calls) EXPECT_EQ(error_of(call), "the call was stopped");
  wants_stop = false;
  EXPECT_EQ(base.solve_board("1234/5678/9A0B/DEFC", goal).steps, 2);
}

TEST(Api, DrawsWhatTheProgramDraws) {
  const Scratch folder;
  const Tablebase base;
  for (const auto& [source, moves] :
       {std::pair{"1 2 3/0 4 5", "slide"}, {"AA0B/000B/0000", "cars"}}) {
    const FullAnswer answer = base.solve_board(source, {}, {moves}, {.path = true});
    EXPECT_EQ(
        base.board_svg(source, answer.target, answer.path, {moves}),
        must(folder, formatted("stepbase board '{}' --moves {} --format svg", source, moves)).out);
  }
  EXPECT_THAT(error_of([&] {
                return base.board_svg("10/00", "00/01", {"10/00", "00/01"});
              }),
              HasSubstr("step 1 of the path"));
}

}  // namespace
}  // namespace stepbase::testing
