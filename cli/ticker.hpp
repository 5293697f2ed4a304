#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "base/activity.hpp"

namespace stepbase {

// Keeps a status line on the terminal for as long as it lasts: the Activity of the thread that made
// it, or else just the command and its time. It has a thread of its own, so work that says nothing
// still shows, and a command that is over within `delay` seconds shows nothing.
class Ticker {
 public:
  Ticker(std::string command, double delay);
  Ticker(const Ticker&) = delete;
  Ticker& operator=(const Ticker&) = delete;
  ~Ticker();

 private:
  void run();
  void tick();

  std::string command_;
  double delay_;
  ActivityWatch watch_;
  Stopwatch since_pause_;
  Stopwatch since_work_;
  std::mutex turn_;
  std::condition_variable ended_;
  bool has_ended_ = false;
  std::thread thread_;
};

}  // namespace stepbase
