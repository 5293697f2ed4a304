#pragma once

#include <string>

#include "base/activity.hpp"

namespace stepbase {

// What a terminal should show of a running command: the Activity of the thread that made this, or
// else just the command and its time. One other thread may ask it.
class StatusLine {
 public:
  StatusLine(std::string command, double delay, Stopwatch::Clock clock = steady_seconds);

  // Empty while the command waits for input, and until it has worked for `delay` seconds.
  std::string text();

 private:
  std::string command_;
  double delay_;
  ActivityWatch watch_;
  Stopwatch since_pause_;
  Stopwatch since_work_;
};

}  // namespace stepbase
