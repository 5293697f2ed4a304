#include "cli/ticker.hpp"

#include <new>
#include <system_error>

#include "cli/terminal.hpp"

namespace stepbase {
namespace {

constexpr std::chrono::milliseconds tick_time{100};

}  // namespace

Ticker::Ticker(std::string command, double delay) : line_(std::move(command), delay) {
  try {
    thread_ = std::thread(&Ticker::run, this);
  } catch (const std::system_error&) {  // the system allows no thread, and the work needs none
  }
}

Ticker::~Ticker() {
  {
    const std::scoped_lock lock(turn_);
    has_ended_ = true;
  }
  ended_.notify_one();
  if (thread_.joinable()) thread_.join();
  print_status("");
}

void Ticker::run() {
  std::unique_lock lock(turn_);
  while (!ended_.wait_for(lock, tick_time, [&] { return has_ended_; })) {
    try {
      print_status(line_.text());
    } catch (const std::bad_alloc&) {  // the work meets it too, and reports it
    }
  }
}

}  // namespace stepbase
