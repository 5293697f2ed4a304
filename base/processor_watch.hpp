#pragma once

#include <ctime>

#include "base/stop.hpp"
#include "base/stopwatch.hpp"

namespace stepbase {

// The processor time that one thread has used since it made this. Unlike the time on the clock, it
// does not depend on how busy the machine is. For that thread alone.
class ProcessorWatch {
 public:
  [[nodiscard]] double seconds() const { return thread_seconds() - start_; }

  // Cheap enough for an inner loop: it asks the system only once the clock says that it may be so.
  [[nodiscard]] bool is_past(double limit) {
    stop_if_asked();
    if (known_seconds_ + since_known_.seconds() <= limit) return false;
    since_known_.restart();
    known_seconds_ = seconds();
    return known_seconds_ > limit;
  }

 private:
  static double thread_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
  }

  double start_ = thread_seconds();
  double known_seconds_ = 0;
  Stopwatch since_known_;
};

}  // namespace stepbase
