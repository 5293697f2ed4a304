#include "puzzles/boards/model/board_notation.hpp"

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"

namespace stepbase::testing {
namespace {

TEST(BoardNotation, EveryWayOfTypingABoardGivesItsSpelling) {
  for (const auto& [spelling, texts] :
       std::vector<std::pair<std::string, std::vector<std::string>>>{
           {"1111/0000/1#10/0010",
            {"1111 .... 1x1. ..1.", "111100001#100010", " 1111 / 0000\n1X10\r\n0010/ ",
             "1 1 1 1 0 0 0 0 1 # 1 0 0 0 1 0", "1 1 1 1\n0 0 0 0\n\n1 x 1 0\n0 0 1 0\n",
             R"(["1111", "0000", "1#10", "0010"])", "1111,0000,1#10,0010"}},
           {"412/503",
            {"4 1 2/5 _ 3", "04 01 02/05 00 03", "[[4,1,2],[5,0,3]]", "[[4 1 2]\n [5 0 3]]",
             "((4, 1, 2), (5, 0, 3))", "{{4,1,2},{5,0,3},}", "[4,1,2], [5,0,3]", "4,1,2,\n5,.,3,",
             "[['4','1','2'],['5','0','3']]", "04 01 02/05 __ 03"}},
           {"867/254/301",
            {"867254301", "8,6,7,2,5,4,3,0,1", "[8, 6, 7, 2, 5, 4, 3, 0, 1]", "867,254,301",
             "08 06 07 02 05 04 03 00 01"}},
           {"EDF7/BC95/6021/48A3", {"14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", "edf7bc95602148a3"}},
           {"OW/G0", {"24 32/16 0", "o w/g 0"}},
           {"10/00/01/00", {"10 00 01 00"}},
           {"12/30", {"12 30", "01 02 03 00", "1230"}},
           {"1100/", {"1 1 0 0/", "[[1,1,0,0]]"}},
           {"1/0/0", {"1\n0\n0", "[[1],[0],[0]]"}}}) {
    for (const std::string& text : texts) EXPECT_EQ(read_board(text).spelling(), spelling) << text;
  }
}

TEST(BoardNotation, WhatIsNotCertainIsRefusedWithItsCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"152/436/78x",
            R"(no empty cell (x and # are walls); write it as 0, as in "152/436/780")"},
           {"1 2 3 4 9 6 7 8 5", R"(as in "123/406/785")"},
           {"110/0.0", "has both 0 and ."},
           {"11111111", "leading zeros"},
           {"1;2;3;0", "column 2 is not a piece"},
           {"[1 2; 3 0]", "/ ends a row"},
           {"1 1 0 0 1 0", "6 cells, which make no square"},
           {"01 02 03 04 05 00", "6 cells, which make no square"},
           {"01 02 02 00", "could be rows of two cells"},
           {"1\n2\n3\n0", "a tile on each line"},
           {"1111 0000/1110 0010", R"(the cell "1111")"},
           {"1 2/33 0", R"(the cell "33")"},
           {"1 2/3 -1", R"(the cell "-1")"},
           {"1 2/3 *", "row 2, column 2"},
           {"1,2/,3,0", "lacks a cell"},
           {"1 2 3/4 0", "row 2 has 2 cells, but row 1 has 3"},
           {"11//00", "row 2 is empty"},
           {"[[1,2],[3,0]", "brackets"},
           {"[[[1,2],[3,0]]]", "brackets"},
           {" ", "blank"},
           {std::string(100'000, ' ') + std::string(100'000, '0'), "limit of 4096 cells"}}) {
    const std::string& typed = text;
    EXPECT_THAT(error_of([&] { read_board(typed); }), ::testing::HasSubstr(cause)) << text;
  }
}

TEST(BoardNotation, OnlyNumbersOfSeveralDigitsAskForDecimalLabels) {
  EXPECT_EQ(read_layout("10 2/3 0").labels, Labels::decimal);
  EXPECT_EQ(read_layout("A 2/3 0").labels, Labels::symbols);
  EXPECT_EQ(read_layout("10 23").labels, Labels::symbols);
}

TEST(Kinds, AreReadInEitherCaseAndPrintedAsCapitals) {
  EXPECT_EQ(read_board("9aB/x.f").spelling(), "9AB/#0F");
  EXPECT_EQ(read_board("123456789abcdef0").spelling(), "1234/5678/9ABC/DEF0");
  EXPECT_EQ(read_board("1/2/0").height(), 3);
}

}  // namespace
}  // namespace stepbase::testing
