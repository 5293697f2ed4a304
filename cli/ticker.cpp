#include "cli/ticker.hpp"

#include <new>
#include <system_error>

#include "cli/progress.hpp"
#include "cli/terminal.hpp"

namespace stepbase {
namespace {

constexpr std::chrono::milliseconds tick_time{100};
// A pipe that only lags is empty for less than this. After a longer wait, the work is a new one.
constexpr double pause_seconds = 0.25;

}  // namespace

Ticker::Ticker(std::string command, double delay) : command_(std::move(command)), delay_(delay) {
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
      tick();
    } catch (const std::bad_alloc&) {  // the work meets it too, and reports it
    }
  }
}

void Ticker::tick() {
  if (watch_.is_waiting()) {
    if (since_work_.seconds() > pause_seconds) since_pause_ = {};
    print_status("");
    return;
  }
  since_work_ = {};
  const double seconds = since_pause_.seconds();
  if (seconds < delay_) return;
  print_status(progress_text(watch_.latest(delay_).value_or(Activity::Report{command_, seconds})));
}

}  // namespace stepbase
