#include "puzzles/boards/model/board.hpp"

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

TEST(Board, OneRowEndsInASlash) {
  EXPECT_EQ(Board::parse("1100/").spelling(), "1100/");
  EXPECT_EQ(Board::parse("1111000011110000/").height(), 1);
  EXPECT_EQ(Board(1, 3).spelling(), "000/");
  EXPECT_EQ(Board::parse("1/0").height(), 2);
}

TEST(Board, MalformedTextNamesTheCauseAndThePlace) {
  const auto refusal = [](const std::string& text) {
    return error_of([&] { Board::parse(text); });
  };
  EXPECT_THAT(refusal("11/0"), HasSubstr("row 2 has 1 cell, but row 1 has 2"));
  EXPECT_THAT(refusal("11/0z"), HasSubstr("row 2, column 2"));
  EXPECT_THAT(refusal("11//00"), HasSubstr("row 2 is empty"));
  EXPECT_THAT(refusal(std::string(4097, '0') + "/"), HasSubstr("limit of 4096 cells"));
}

TEST(Board, APairMustShareSizeWallsAndPieceCount) {
  const auto refusal = [](const char* source, const char* target) {
    return error_of([&] { require_one_set(Board::parse(source), Board::parse(target)); });
  };
  EXPECT_EQ(refusal("10/0#", "01/0#"), "no error");
  EXPECT_THAT(refusal("10/00", "1000/"), HasSubstr("2x2 and 1x4"));
  EXPECT_THAT(refusal("10/0#", "10/#0"), HasSubstr("walls"));
  EXPECT_THAT(refusal("10/00", "11/00"), HasSubstr("1 and 2 pieces"));
}

TEST(Kinds, APairMustHaveAsManyOfEach) {
  EXPECT_THAT(error_of([] { require_one_set(Board::parse("11A0/"), Board::parse("1AA0/")); }),
              ::testing::HasSubstr("1 and 2 pieces of kind A"));
}

}  // namespace
}  // namespace stepbase::testing
