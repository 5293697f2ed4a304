#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace stepbase {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// Shows how far a task is and the time left: in place on a terminal, and as a line a minute
// elsewhere, for logs. For one thread at a time.
class Progress {
 public:
  struct Counts {
    std::int64_t total = 0;
    std::int64_t done = 0;  // before this run
  };

  Progress(std::string task, Counts counts, bool is_quiet);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();

 private:
  std::string task_;
  Counts counts_;
  bool is_quiet_;
  bool is_terminal_;
  std::int64_t added_ = 0;
  Stopwatch watch_;
  double last_shown_ = 0;
};

}  // namespace stepbase
