#include "input/queries/query_rows.hpp"

#include <gmock/gmock.h>

#include "input/queries/judge_input.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

// "first>second" for each row, or "line N!" for a bad one.
std::string rows_in(const std::string& bytes, RowType type) {
  const Scratch folder;
  QueryRows rows(folder.write("rows.csv", bytes), type, {});
  std::vector<std::string> found;
  while (const std::optional<QueryRow> row = rows.next()) {
    found.push_back(row->error.empty() ? formatted("{}>{}", row->first, row->second)
                                       : formatted("line {}!", row->line));
  }
  return joined(found, " ");
}

TEST(QueryRows, EveryOrdinaryFormGivesTheCleanRows) {
  for (const char* text :
       {"cat,dog\nhit,cog\n", "cat;dog\r\nhit\tcog", "  cat   dog \n\n\"hit\" \"cog\"\n",
        "cat, dog,,\n,,\n\"hit\" , \"cog\"\n", "Source,TARGET\ncat,dog\nhit,cog\n",
        "id;to;note;from\n1;dog;a, b;cat\n2;cog;;hit\n",
        "Week three\n\nfrom to\ncat dog\nhit cog\n",
        "From cat to dog\nsource,target\ncat,dog\nhit,cog\n", "sep=;\ncat;dog\nhit;cog\n",
        "ladders, easy\nfrom,to\ncat,dog\nhit,cog\n",
        "Words, from, to\nto,from\ndog,cat\ncog,hit\n",
        "Words, from, to\n\nto from\ndog cat\ncog hit\n", "sep=,\nto;from\ndog;cat\ncog;hit\n",
        "sep= \nto from\ndog cat\ncog hit\n", "Words, from, to\nfrom;to\ncat;dog\nhit;cog\n",
        ",source,target\n0,cat,dog\n1,hit,cog\n",
        "source,note,target\ncat,\"two\nlines, \"\"quoted\"\"\",dog\nhit,,cog\n"}) {
    EXPECT_EQ(rows_in(text, RowType::words), "cat>dog hit>cog") << text;
  }
}

TEST(QueryRows, ABadRowKeepsItsPlaceAndTheRestGoOn) {
  EXPECT_EQ(rows_in("a,b\nc\nd,e,f\n\"g,h\ni,j\n,k\n", RowType::words),
            "a>b line 2! line 3! line 4! i>j line 6!");
  EXPECT_EQ(rows_in("\"a,b\n\"c\",d\n", RowType::words), "line 1! c>d");
}

TEST(QueryRows, AHeaderIsFollowedUnderATitleOfTwoWords) {
  EXPECT_EQ(rows_in("my puzzles\nto,from\ncoat,cat\n", RowType::words_of_any_lengths), "cat>coat");
  EXPECT_EQ(rows_in("Year,2024\nto,from\ncot,cat\n", RowType::words), "cat>cot");
  EXPECT_EQ(rows_in("\nword list\neasy ones\ntarget,source\ncot,cat\n", RowType::words), "cat>cot");
}

TEST(QueryRows, AHeaderIsFollowedOrRefusedAndNeverAnswered) {
  for (const std::string header : {"word1,word2", "src,tgt", "beginWord,endWord",
                                   "Start word;Target word", "first_word\tlast_word"}) {
    EXPECT_EQ(rows_in(header + "\ncat,cot\n", RowType::words), "cat>cot") << header;
  }
  for (const std::string header :
       {"Wort1,Wort2", "Anfang,Ende", "von,nach", "from,goal", "w_a,w_b", "Easy Ones"}) {
    EXPECT_EQ(rows_in(header + "\ncat,cot\nCat Dog\n", RowType::words), "line 1! cat>cot Cat>Dog")
        << header;
  }
}

TEST(QueryRows, HoldOneBoardOrTwoHoweverTheyAreTyped) {
  for (const auto& [text, rows] : std::vector<std::pair<std::string, std::string>>{
           {"8 6 7 2 5 4 3 0 1\n8,6,7,2,5,4,3,0,1\n867254301\n",
            "8 6 7 2 5 4 3 0 1> 8,6,7,2,5,4,3,0,1> 867254301>"},
           {"1 2/3 0\n[[1,2],[3,0]]\n10/00\n", "1 2/3 0> [[1,2],[3,0]]> 10/00>"},
           {"[[1,2],[0,3]], [[1,2],[3,0]]\n1 0/0 0,0 0/0 1\n",
            "[[1,2],[0,3]]>[[1,2],[3,0]] 1 0/0 0>0 0/0 1"},
           {"tiles,steps\n1 2 0 3,1\n", "1 2 0 3>"},
           {"Board\n1,2,0,3\n", "1,2,0,3>"},
           // A grid over several lines, a number before the tiles, and two boards among other
           // cells.
           {"1100\n0011\n13 14 15 0\n", "line 1! line 2! line 3!"},
           {"1 8 6 7 2 5 4 3 0 1\n1,10/00,00/01,2\n", "line 1! line 2!"},
           {"1111 0000 1110 0010 1010 0101 1010 0101\n", "line 1!"},
           {"10/00,\n1 0/0 0/ 0 0/0 1/\n", "line 1! line 2!"},
           {"source,wanted\n10/00,00/01\n", "line 2!"},
           {"source,target\n10/00,\n110110111,111110110\n110000000,000000011\n",
            "line 2! line 3! 110000000>000000011"}}) {
    EXPECT_EQ(rows_in(text, RowType::boards), rows) << text;
  }
}

TEST(QueryRows, NamesOfColumnsAreWordsUnderAHeaderOrAQuery) {
  EXPECT_EQ(rows_in("from,to\ntarget,source\n", RowType::words), "target>source");
  EXPECT_EQ(rows_in("cat,dog\ntarget,source\n", RowType::words), "cat>dog target>source");
  EXPECT_EQ(rows_in("from,to,note\nstart,end,\ncat,dog,easy\n", RowType::words),
            "start>end cat>dog");
}

TEST(QueryRows, ABoardMayTakeSeveralLinesOfACell) {
  EXPECT_EQ(rows_in("\"10\n00\",\"00\n01\"\n\"10\n00\";\"01\n00\"\n", RowType::boards),
            "10\n00>00\n01 10\n00>01\n00");
}

TEST(QueryRows, ACellOfSeveralLinesMayFollowASpacedRow) {
  EXPECT_EQ(rows_in("10/00 00/01\n\"10\n00\",\"01\n00\"\n", RowType::boards),
            "10/00>00/01 10\n00>01\n00");
}

TEST(QueryRows, AHashIsAWallAndAGuardedFormulaIsText) {
  EXPECT_EQ(rows_in("#10/ #01/\n", RowType::boards), "#10/>#01/");
  EXPECT_EQ(rows_in("'=1+1,'tis\n", RowType::words), "=1+1>'tis");
}

TEST(QueryRows, ThousandsAreReadRightlyOrRefused) {
  EXPECT_EQ(rows_in("\"1,000\",3\n1,000,3\n1,005\n", RowType::numbers), "1000>3 line 2! line 3!");
  EXPECT_EQ(rows_in("n,m,note\n1,010,3\n", RowType::numbers), "line 2!");
}

// What a judge's reader finds, and then its error.
std::string cases_in(const std::string& bytes, RowType type) {
  const Scratch folder;
  LineReader lines(folder.write("in.txt", bytes), {});
  std::string found;
  const std::string error = error_of([&] {
    if (type == RowType::boards) {
      read_board_cases(lines, [&](const Board& a, const Board& b) {
        found += a.spelling() + ">" + b.spelling() + " ";
      });
    } else if (type == RowType::numbers) {
      read_multiple_cases(
          lines, [&](std::int64_t n, std::int64_t m) { found += formatted("{}>{} ", n, m); });
    } else {
      read_ladder_cases(lines, [&](const LadderCase& one) {
        found += formatted("{}>{}:{} ", one.source, one.target, joined(one.words.words(3), "|"));
      });
    }
  });
  return found + error;
}

TEST(JudgeInput, TakesSpacesBlankLinesSeveralCasesAndPastedExamples) {
  EXPECT_EQ(cases_in("1 0 0 0\n0000\n0000\n0000\n\n0000 0000 0000 0001 \n", RowType::boards),
            "1000/0000/0000/0000>0000/0000/0000/0001 no error");
  EXPECT_EQ(cases_in("2\n37 1\n\n2\n2\n0\n1 23 -4", RowType::numbers), "37>1 2>2 23>-4 no error");
  EXPECT_EQ(cases_in("Example 1:\nInput: beginWord = \"hit\", endWord = \"cog\", wordList = "
                     "[\"hot\",\n\"cog\"]\n"
                     "Output: 0\nExplanation: \"cog\" is far\n\"abc\" \"a\\u0062d\" []",
                     RowType::words),
            "hit>cog:cog|hot abc>abd: no error");
}

TEST(JudgeInput, ACaseThatIsCutShortOrMalformedIsBadInput) {
  EXPECT_THAT(cases_in("1111\n0000\n1110\n", RowType::boards),
              HasSubstr("line 3: the input ends after 3 rows"));
  EXPECT_THAT(cases_in("1111\n000\n", RowType::boards), HasSubstr("line 2"));
  EXPECT_THAT(cases_in("2\n37 1\n2", RowType::numbers),
              HasSubstr("line 3: the input ends with 1 pair"));
  EXPECT_THAT(cases_in("\"a\", \"b\", [\"c\"", RowType::words), HasSubstr("middle of a case"));
  EXPECT_THAT(cases_in("endWord = \"a\", beginWord = \"b\", []", RowType::words),
              HasSubstr("line 1: expected"));
  EXPECT_THAT(cases_in("\"a\" \"b\" [[[[", RowType::words), HasSubstr("line 1: expected"));
}

}  // namespace
}  // namespace stepbase::testing
