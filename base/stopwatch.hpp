#pragma once

#include <chrono>

namespace stepbase {

// Seconds since some fixed moment.
inline double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class Stopwatch {
 public:
  using Clock = double (*)();

  Stopwatch() = default;
  explicit Stopwatch(Clock clock) : clock_(clock) {}

  [[nodiscard]] double seconds() const { return clock_() - start_; }
  void restart() { start_ = clock_(); }

 private:
  Clock clock_ = steady_seconds;
  double start_ = clock_();
};

}  // namespace stepbase
