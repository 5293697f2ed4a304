#include "cli/progress.hpp"

#include "base/format.hpp"
#include "cli/terminal.hpp"

namespace stepbase {

Progress::Progress(std::string task, Counts counts, bool is_quiet)
    : task_(std::move(task)),
      counts_(counts),
      is_quiet_(is_quiet),
      is_terminal_(errors_are_terminal()) {
  if (is_terminal_ && !is_quiet_) print_status(task_ + "...");
}

Progress::~Progress() { print_status(""); }

void Progress::advance() {
  ++added_;
  const double seconds = watch_.seconds();
  if (is_quiet_ || seconds - last_shown_ < (is_terminal_ ? 0.1 : 60)) return;
  last_shown_ = seconds;
  const std::int64_t done = counts_.done + added_;
  const double left =
      seconds * static_cast<double>(counts_.total - done) / static_cast<double>(added_);
  const std::string line =
      formatted("{}: {}%, {} left", task_, 100 * done / counts_.total, duration_text(left));
  if (is_terminal_) {
    print_status(line);
  } else {
    print_message(line);
  }
}

}  // namespace stepbase
