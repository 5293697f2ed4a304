#pragma once

#include <cstdint>

#include "base/error.hpp"
#include "base/processor_watch.hpp"

namespace stepbase {

// As many threads as the process may use. They are counted only once they are needed.
inline constexpr int all_cores = 0;

// For all the searches of one answer.
struct SearchLimits {
  double seconds = 10;  // of processor time
  std::uint64_t bytes = 1 << 30;
  int threads = 1;  // for building tables on the way
};

// What is left of those limits. For the thread that made it.
class Allowance {
 public:
  explicit Allowance(SearchLimits limits) : limits_(limits) {}

  [[nodiscard]] const SearchLimits& limits() const { return limits_; }
  [[nodiscard]] double seconds_left() const { return limits_.seconds - watch_.seconds(); }

  // Whether a search that holds that much may go on. An eighth of the limit is kept for the rest of
  // the program.
  [[nodiscard]] bool covers(std::uint64_t bytes) {
    is_out_of_memory_ = bytes > limits_.bytes - limits_.bytes / 8;
    return !is_out_of_memory_ && !watch_.is_past(limits_.seconds);
  }
  // Once it does not. `finding` follows the limit in the message, and `table` would store a table
  // that helps, if there is one.
  [[nodiscard]] CausedError refusal(std::string_view finding, Settings table) const;

 private:
  SearchLimits limits_;
  ProcessorWatch watch_;
  bool is_out_of_memory_ = false;
};

}  // namespace stepbase
