#pragma once

#include <string>

#include "base/activity.hpp"

namespace stepbase {

// "4x5-10: 40% after 8 s, 12 s left", or as much of that as is known.
std::string progress_text(const Activity::Report& report);

// An Activity that may run for hours. Where there is no terminal for the Ticker, it prints a line a
// minute, for logs. For one thread at a time.
class Progress {
 public:
  Progress(std::string task, Activity::Counts counts, bool is_quiet);

  void advance(std::uint64_t count);

 private:
  Activity activity_;
  bool is_logged_;
  Stopwatch since_line_;
};

}  // namespace stepbase
