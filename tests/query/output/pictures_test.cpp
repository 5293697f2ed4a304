#include <gmock/gmock.h>

#include "base/format.hpp"
#include "tests/support/process.hpp"

namespace stepbase::testing {
namespace {

using ::testing::HasSubstr;

// What a Python expression makes of the picture, which an XML parser has read. `all(tag)` gives
// elements.
std::string asked_of(const Scratch& folder, const std::string& command,
                     const std::string& expression) {
  return must(folder,
              command + " --format svg >picture.svg && python3 -c " +
                  shell_quoted(
                      "import xml.etree.ElementTree as tree\nroot = tree.parse('picture.svg')\n"
                      "all = lambda tag: list(root.iter('{http://www.w3.org/2000/svg}' + "
                      "tag))\nprint(*" +
                      expression + ")"))
      .first_line();
}

TEST(Svg, ShowsEachBoardOfASolutionWithAnArrowForItsMove) {
  const Scratch folder;
  const char* labels = "[text.text for text in all('text')]";
  EXPECT_EQ(asked_of(folder, "stepbase board '1#/00' '0#/01'", labels),
            "start 1 2 piece moved empty wall");
  // Down and then right; the last is the legend's.
  EXPECT_EQ(asked_of(folder, "stepbase board '1#/00' '0#/01'",
                     "[p.get('transform').split()[-1] for p in all('path') if p.get('transform')]"),
            "rotate(90) rotate(0) rotate(0)");
  EXPECT_EQ(asked_of(folder, "stepbase board A20/ 02A/ --graph cycle:3", labels),
            "A 2 start 2 A 1 A piece A moved empty");
  const Outcome none = run(folder, "stepbase board 120/ 210/ --format svg");
  EXPECT_TRUE(none.code == 1 && none.out.empty()) << none;
  expect_refusal(run(folder, "stepbase board 10/ 01/ --format svg --hints"), 2,
                 "leave out --hints");
}

TEST(Svg, MarksALaddersNewLettersAndKeepsWordsAsText) {
  const Scratch folder;
  folder.write("words.txt", "<b&\n<é&\n");
  const char* command = "stepbase ladder '<b>' '<é&' --words words.txt --pattern '.+'";
  EXPECT_EQ(asked_of(folder, command, "[''.join(text.itertext()) for text in all('text')]"),
            "<b> 0 <b& 1 <é& 2");
  EXPECT_EQ(asked_of(folder, command, "[span.text for span in all('tspan')]"), "& é");
}

TEST(Charts, TellSmallCountsApartOnALogScale) {
  const Scratch folder;
  add_usual_database(folder);
  // 4x4-8 has 144 pairs at 20 steps and 12,870 at none. The axis goes from 10^-0.5 to 10^8 in 140
  // pixels.
  const char* heights = "[round(float(all('rect')[bar].get('height'))) for bar in (1, 21)]";
  EXPECT_EQ(asked_of(folder, "stepbase stats 4x4-8 --log", heights), "76 44");
  expect_refusal(run(folder, "stepbase stats --format svg"), 2, "one table");
}

TEST(Charts, HaveBarsOfOneWidthAndTellOfTheRest) {
  const Scratch folder;
  add_usual_database(folder);
  EXPECT_EQ(asked_of(folder, "stepbase stats multiples",
                     "[len({bar.get('width') for bar in all('rect')[1:]})]"),
            "1");
  EXPECT_THAT(
      read_file(folder.path("picture.svg")),
      HasSubstr(formatted("not drawn: {} with 31-982 digits",
                          stock_sql(folder, "SELECT count(*) FROM multiples WHERE length > 30"))));
  must(folder, "stepbase-gen boards --size 1x40 --no-distances");
  EXPECT_EQ(asked_of(folder, "stepbase stats 1x40-20",
                     "[len({bar.get('width') for bar in all('rect')[1:-1]})]"),
            "1");
}

TEST(Report, TakesNamesAndSaysWhatEachPuzzleIs) {
  const Scratch folder;
  must(folder,
       "stepbase-gen goal 12/30 && stepbase-gen multiples --digits 01 --n 1..9 && stepbase-gen "
       "boards --size 2x2");
  const std::string page = must(folder, "stepbase report 12/30 multiples-01 --output -").out;
  EXPECT_THAT(page, HasSubstr("to one goal"));
  EXPECT_THAT(page, HasSubstr("only with the digits 01"));
  EXPECT_THAT(page, ::testing::Not(HasSubstr("2x2-2")));
  expect_refusal(run(folder, "stepbase report 2x2-3 --output -"), 2, "did you mean 2x2-2?");
}

TEST(Help, LeavesOutAFormatThatIsIgnoredButStillTakesIt) {
  const Scratch folder;
  must(folder, "stepbase-gen boards --size 2x2");
  for (const char* command : {"judge chesscbg /dev/null", "report --output -"}) {
    EXPECT_THAT(must(folder, formatted("stepbase {} --help", command)).out,
                ::testing::Not(HasSubstr("--format")));
    EXPECT_EQ(run(folder, formatted("stepbase {} --format json", command)).code, 0);
  }
}

TEST(Pictures, StayXmlWhateverAWordHolds) {
  const Scratch folder;
  folder.write("list.txt", "a\uFFFF\na\uFFFE\n");
  must(folder,
       "stepbase ladder a\uFFFF a\uFFFE --words list.txt --format svg | /usr/bin/python3 -c "
       "'import sys, xml.dom.minidom; xml.dom.minidom.parse(sys.stdin.buffer)'");
}

}  // namespace
}  // namespace stepbase::testing
