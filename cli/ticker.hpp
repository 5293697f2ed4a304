#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "cli/status_line.hpp"

namespace stepbase {

// Keeps a StatusLine on the terminal for as long as it lasts. It has a thread of its own, so work
// that says nothing still shows.
class Ticker {
 public:
  Ticker(std::string command, double delay);
  Ticker(const Ticker&) = delete;
  Ticker& operator=(const Ticker&) = delete;
  ~Ticker();

 private:
  void run();

  StatusLine line_;
  std::mutex turn_;
  std::condition_variable ended_;
  bool has_ended_ = false;
  std::thread thread_;
};

}  // namespace stepbase
