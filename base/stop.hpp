// How the caller of a long search may end it early. Unlike a signal, it concerns only that call.
#pragma once

#include <atomic>
#include <functional>

#include "base/stopwatch.hpp"

namespace stepbase {

// Is no Error, so that code which recovers from a failure lets it pass.
struct Stopped {};

// While one lasts, `stop_if_asked` on its thread asks `should_stop` about 20 times a second.
class StopCheck {
 public:
  explicit StopCheck(const std::function<bool()>& should_stop);  // which must outlive it
  // For a thread that works for another, whose check may be null. It stops once that one has.
  explicit StopCheck(const StopCheck* leader);
  StopCheck(const StopCheck&) = delete;
  StopCheck& operator=(const StopCheck&) = delete;
  ~StopCheck() { current_ = outer_; }

  static const StopCheck* current() { return current_; }

 private:
  friend void stop_if_asked();
  void poll();

  static inline thread_local StopCheck* current_ = nullptr;
  StopCheck* outer_ = current_;
  const std::function<bool()>* should_stop_ = nullptr;
  const StopCheck* leader_ = nullptr;
  std::atomic<bool> is_stopped_ = false;
  Stopwatch since_asked_;
};

// Throws Stopped if the caller wants that. Cheap enough for most loops.
inline void stop_if_asked() {
  if (StopCheck::current_ != nullptr) StopCheck::current_->poll();
}

}  // namespace stepbase
