// How long work says what it is and how far it has come. It prints nothing: a program that wants
// to show it keeps an ActivityWatch, and with none an Activity costs next to nothing.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/stop.hpp"
#include "base/stopwatch.hpp"

namespace stepbase {

class ActivityWatch;

// Lasts as long as the work. Any thread may advance it.
class Activity {
 public:
  struct Counts {
    std::uint64_t total = 0;  // 0 if it is not known
    std::uint64_t done = 0;   // before this began
  };
  struct Report {
    std::string what;
    double seconds = 0;
    std::optional<int> percent{};
    std::optional<double> seconds_left{};
  };

  explicit Activity(std::string what, std::uint64_t total = 0);
  Activity(std::string what, Counts counts);
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  ~Activity();

  void advance(std::uint64_t count = 1) {
    added_.fetch_add(count, std::memory_order_relaxed);
    stop_if_asked();
  }
  [[nodiscard]] Report report() const;

 private:
  std::string what_;
  Counts counts_;
  std::atomic<std::uint64_t> added_ = 0;
  ActivityWatch* watch_;
  Stopwatch age_;
};

// While one lasts, its thread does no work, but waits for input.
class InputWait {
 public:
  InputWait();
  InputWait(const InputWait&) = delete;
  InputWait& operator=(const InputWait&) = delete;
  ~InputWait();
};

// Sees the activities of the thread that made it, and must outlive them. Any thread may ask it.
class ActivityWatch {
 public:
  explicit ActivityWatch(Stopwatch::Clock clock = steady_seconds);
  ActivityWatch(const ActivityWatch&) = delete;
  ActivityWatch& operator=(const ActivityWatch&) = delete;
  ~ActivityWatch();

  // Of the activities that have lasted this long, the one that began last.
  [[nodiscard]] std::optional<Activity::Report> latest(double least_seconds) const;
  [[nodiscard]] bool is_waiting() const { return is_waiting_; }

 private:
  friend class Activity;
  friend class InputWait;

  Stopwatch::Clock clock_;  // that times them
  mutable std::mutex turn_;
  std::vector<const Activity*> activities_;
  std::atomic<bool> is_waiting_ = false;
};

}  // namespace stepbase
