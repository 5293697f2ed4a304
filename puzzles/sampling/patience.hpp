#pragma once

#include <algorithm>

#include "base/processor_watch.hpp"

namespace stepbase {

// How long a sample goes on looking at one distance when it finds nothing there. Each time that
// runs out it gets a third as much, so all the fruitless searches together take half as long again.
class Patience {
 public:
  explicit Patience(double seconds) : seconds_(seconds), least_seconds_(seconds / 500) {}

  void renew() { watch_ = {}; }
  [[nodiscard]] bool is_lost() {
    if (!watch_.is_past(seconds_)) return false;
    seconds_ = std::max(seconds_ / 3, least_seconds_);
    renew();
    return true;
  }

 private:
  double seconds_;
  double least_seconds_;
  ProcessorWatch watch_;
};

}  // namespace stepbase
