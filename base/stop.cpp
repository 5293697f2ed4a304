#include "base/stop.hpp"

namespace stepbase {

StopCheck::StopCheck(const std::function<bool()>& should_stop) : should_stop_(&should_stop) {
  current_ = should_stop ? this : nullptr;
}

StopCheck::StopCheck(const StopCheck* leader) : leader_(leader) {
  current_ = leader != nullptr ? this : nullptr;
}

void StopCheck::poll() {
  if (leader_ != nullptr) {
    is_stopped_ = leader_->is_stopped_.load();
  } else if (!is_stopped_ && since_asked_.seconds() >= 0.05) {
    is_stopped_ = (*should_stop_)();
    since_asked_.restart();
  }
  if (is_stopped_) throw Stopped{};
}

}  // namespace stepbase
