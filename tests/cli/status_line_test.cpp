#include "cli/status_line.hpp"

#include <gtest/gtest.h>

namespace stepbase {
namespace {

double now = 0;
double set_time() { return now; }

TEST(StatusLine, ShowsTheCommandOnlyAfterItsDelay) {
  StatusLine line("stepbase sql", 1, set_time);
  now += 0.5;
  EXPECT_EQ(line.text(), "");
  now += 1.5;
  EXPECT_EQ(line.text(), "stepbase sql: 2.00 s");
}

TEST(StatusLine, ShowsTheNewestActivityThatHasLasted) {
  StatusLine line("stepbase sample", 1, set_time);
  Activity drawing("drawing pairs", 10);
  drawing.advance(4);
  now += 2;
  const Activity searching("searching");
  EXPECT_EQ(line.text(), "drawing pairs: 40% after 2.00 s, 3.00 s left");
  now += 1;
  EXPECT_EQ(line.text(), "searching: 1.00 s");
}

TEST(StatusLine, IsEmptyWhileInputIsAwaitedAndStartsAgainOnlyAfterALongWait) {
  StatusLine line("stepbase board", 1, set_time);
  const auto wait = [&](double seconds) {
    const InputWait waiting;
    now += seconds;
    EXPECT_EQ(line.text(), "");
  };
  now += 2.875;
  EXPECT_NE(line.text(), "");
  wait(0.125);
  EXPECT_EQ(line.text(), "stepbase board: 3.00 s");
  wait(5);
  EXPECT_EQ(line.text(), "");
  now += 1;
  EXPECT_EQ(line.text(), "stepbase board: 1.00 s");
}

}  // namespace
}  // namespace stepbase
