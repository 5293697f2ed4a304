#include <gmock/gmock.h>

#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/move_rule.hpp"
#include "puzzles/boards/solve/a_star.hpp"
#include "puzzles/boards/solve/board_puzzle.hpp"
#include "puzzles/paths/solutions.hpp"
#include "tests/plain/plain.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/properties.hpp"

namespace stepbase::testing {
namespace {

std::optional<int> searched(const char* source, const char* target, MoveRule rule = MoveRule::slide,
                            SearchLimits limits = {}) {
  const Goal goal{Board::parse(target), rule};
  return AStarSearch(goal, limits).steps(Board::parse(source), goal.board);
}

TEST(Kinds, AreReadInEitherCaseAndPrintedAsCapitals) {
  EXPECT_EQ(read_board("9aB/x.f").spelling(), "9AB/#0F");
  EXPECT_EQ(read_board("123456789abcdef0").spelling(), "1234/5678/9ABC/DEF0");
  EXPECT_EQ(read_board("1/2/0").height(), 3);
}

TEST(Kinds, APairMustHaveAsManyOfEach) {
  EXPECT_THAT(error_of([] { require_one_set(Board::parse("11A0/"), Board::parse("1AA0/")); }),
              ::testing::HasSubstr("1 and 2 pieces of kind A"));
}

TEST(AStarSearch, GivesThePublishedAnswers) {
  EXPECT_EQ(searched("867/254/301", "123/456/780"), 31);
  EXPECT_EQ(searched("123/540", "123/450"), std::nullopt);
  EXPECT_EQ(searched("101/000/202", "202/000/101", MoveRule::knight), 16);
}

TEST(AStarSearch, ParityAndRegionsRuleOutBoardsWithNoSearch) {
  constexpr SearchLimits nothing{.bytes = 0};
  EXPECT_EQ(searched("1234/5678/9ABC/DFE0", "1234/5678/9ABC/DEF0", MoveRule::slide, nothing),
            std::nullopt);
  EXPECT_EQ(searched("100#200/", "020#010/", MoveRule::king, nothing), std::nullopt);
  EXPECT_EQ(searched("12#3000/", "21#0003/", MoveRule::king, nothing), std::nullopt);
}

TEST(AStarSearch, PastItsLimitsNamesTheTableOrSaysThatNoneFits) {
  EXPECT_THAT(error_of([] {
                searched("#867/#254/#301", "#123/#456/#780", MoveRule::king, {.bytes = 1000});
              }),
              ::testing::EndsWith("a goal table has no such limit"));
  EXPECT_THAT(error_of([] {
                searched("2314/5678/9ABC/DEF0", "1234/5678/9ABC/DEF0", MoveRule::slide,
                         {.seconds = 0});
              }),
              ::testing::HasSubstr("no table would fit, as the pieces have 20,922,789,888,000"));
}

TEST(AStarSearch, AgreesWithPlainBfsOnStepsPathsCountsAndHints) {
  expect_property(200, [] {
    const std::string target = any_board_with_kinds();
    const std::string rule = any_rule();
    const std::string source = any_of(plain::boards_like(target));
    const plain::Reach reach = plain::reach_of_board(target, rule);
    AStarSearch search({Board::parse(target), parse_move_rule(rule)});
    BoardPuzzle puzzle(search);
    RC_ASSERT(puzzle.steps(source, target) == plain::steps_in(reach, source));
    for (const Hint& hint : hints_for(puzzle, source, target)) {
      RC_ASSERT(hint.steps == plain::steps_in(reach, hint.state));
    }
    if (!reach.contains(source)) return;
    const plain::Reached due = reach.at(source);
    RC_ASSERT(count_solutions(puzzle, source, target) == std::to_string(due.solutions));
    std::vector<std::vector<State>> paths = list_solutions(puzzle, source, target, 5);
    RC_ASSERT(paths.size() == std::min<std::uint64_t>(5, due.solutions));
    paths.push_back(puzzle.path(source, target));
    for (const std::vector<State>& path : paths) {
      RC_ASSERT(plain::is_board_path(path, rule));
      RC_ASSERT(std::tuple(path.front(), path.back(), std::ssize(path)) ==
                std::tuple(source, target, due.steps + 1L));
    }
  });
}

}  // namespace

}  // namespace stepbase::testing
