#include "cli/progress.hpp"

#include "base/format.hpp"
#include "cli/terminal.hpp"

namespace stepbase {
namespace {

constexpr double seconds_between_lines = 60;

}  // namespace

std::string progress_text(const Activity::Report& report) {
  std::string text = report.what + ": ";
  if (report.percent) text += formatted("{}% after ", *report.percent);
  text += duration_text(report.seconds);
  if (report.seconds_left) text += formatted(", {} left", duration_text(*report.seconds_left));
  return text;
}

Progress::Progress(std::string task, Activity::Counts counts, bool is_quiet)
    : activity_(std::move(task), counts), is_logged_(!is_quiet && !errors_are_terminal()) {}

void Progress::advance(std::uint64_t count) {
  activity_.advance(count);
  if (!is_logged_ || since_line_.seconds() < seconds_between_lines) return;
  since_line_ = {};
  print_message(progress_text(activity_.report()));
}

}  // namespace stepbase
