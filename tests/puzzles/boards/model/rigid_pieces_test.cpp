#include <gmock/gmock.h>

#include "puzzles/boards/model/board_notation.hpp"
#include "puzzles/boards/model/target.hpp"
#include "tests/support/errors.hpp"

namespace stepbase::testing {
namespace {

const Rule cars = RigidRule{.has_cars = true};
const Rule blocks = RigidRule{.has_cars = false};

TEST(RigidPieces, AreReadInTheNotationOfRushHour) {
  const Board board = read_board("ooBxXXBoZZoooooo", cars);
  EXPECT_EQ(board.spelling(), "00B#/XXB0/ZZ00/0000");
  EXPECT_EQ(read_goal(std::nullopt, board, cars).board.spelling(), R"(????/??XX/????/????)");
}

TEST(RigidPieces, MistakesAreNamed) {
  const auto mistake = [](const char* source, const char* target, const Rule& rule) {
    return error_of([&] {
      const Board board = read_board(source, rule);
      require_pair(
          board, read_goal(target == nullptr ? std::nullopt : std::optional(target), board, rule));
    });
  };
  using ::testing::HasSubstr;
  EXPECT_THAT(mistake("A0A/000", "000/A0A", blocks),
              HasSubstr("the piece A at (1,1) is in several parts"));
  EXPECT_THAT(mistake("AA0/A00", nullptr, cars), HasSubstr("the car A at (1,1) is not straight"));
  EXPECT_THAT(mistake("AA0/B00", nullptr, cars), HasSubstr("the car B at (2,1) has one cell"));
  EXPECT_THAT(mistake("AA0/000", "A00/A00", blocks), HasSubstr("the piece A has another shape"));
  EXPECT_THAT(mistake("AA0/000", "BB0/000", blocks), HasSubstr("the target has the piece B"));
  EXPECT_THAT(mistake("AA0/000", nullptr, blocks), HasSubstr("blocks need a target"));
  EXPECT_THAT(mistake("BB0/000", nullptr, cars), HasSubstr("has no car X or A"));
  EXPECT_THAT(mistake("12/30", "?1/1?", MoveRule::slide),
              HasSubstr("2 pieces of kind 1, and the source only 1"));
  EXPECT_THAT(mistake("1?/30", "?1/1?", MoveRule::slide), HasSubstr("only a target may have ?"));
}

}  // namespace
}  // namespace stepbase::testing
