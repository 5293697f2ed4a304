#include "cli/status_line.hpp"

#include <utility>

#include "cli/progress.hpp"

namespace stepbase {

StatusLine::StatusLine(std::string command, double delay, Stopwatch::Clock clock)
    : command_(std::move(command)),
      delay_(delay),
      watch_(clock),
      since_pause_(clock),
      since_work_(clock) {}

std::string StatusLine::text() {
  // A pipe that only lags is empty for less than this. After a longer wait, the work is a new one.
  constexpr double pause_seconds = 0.25;
  if (watch_.is_waiting()) {
    if (since_work_.seconds() > pause_seconds) since_pause_.restart();
    return "";
  }
  since_work_.restart();
  const double seconds = since_pause_.seconds();
  if (seconds < delay_) return "";
  return progress_text(watch_.latest(delay_).value_or(Activity::Report{command_, seconds}));
}

}  // namespace stepbase
