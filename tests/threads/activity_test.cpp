#include "base/activity.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "cli/status_line.hpp"
#include "cli/terminal.hpp"
#include "system/parallel.hpp"
#include "tests/support/files.hpp"

namespace stepbase::testing {
namespace {

TEST(Activity, IsAdvancedByManyThreadsAndSeenOnlyFromItsOwn) {
  const ActivityWatch watch;
  Activity outer("outer", Activity::Counts{.total = 400, .done = 100});
  for_each_in_parallel(100, 4, [&](std::size_t /*item*/, int /*thread*/) { outer.advance(); });
  std::thread([&] {
    const Activity unwatched("unwatched");
    EXPECT_EQ(watch.latest(0)->percent, 50);
  }).join();
  {
    const Activity inner("inner");
    EXPECT_EQ(watch.latest(0)->what, "inner");
  }
  EXPECT_EQ(watch.latest(0)->what, "outer");
}

TEST(StatusLine, IsShownBesideActivitiesWaitsAndMessages) {
  ::testing::internal::CaptureStderr();
  {
    StatusLine status("command", 0);
    std::atomic<int> ticks = 0;
    const std::jthread ticker([&](const std::stop_token& stop) {
      for (; !stop.stop_requested(); ++ticks) print_status(status.text());
    });
    for (int round = 0; round < 100; ++round) {
      Activity activity("round", 2);
      activity.advance();
      for (const int seen = ticks; ticks < seen + 2;) std::this_thread::yield();
      const InputWait wait;
      print_message("message");
    }
  }
  // What stays on each line is what follows its last carriage return.
  const std::vector<std::string> shown = lines(::testing::internal::GetCapturedStderr());
  ASSERT_GE(shown.size(), 100);
  for (int line = 0; line < 100; ++line) {
    EXPECT_EQ(shown[line].substr(shown[line].rfind('\r') + 1), "message");
  }
}

}  // namespace
}  // namespace stepbase::testing
