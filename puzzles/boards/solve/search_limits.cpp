#include "puzzles/boards/solve/search_limits.hpp"

#include <utility>

namespace stepbase {

CausedError Allowance::refusal(std::string_view finding, Settings table) const {
  const std::string limit = is_out_of_memory_
                                ? size_text(static_cast<double>(limits_.bytes)) + " of memory"
                                : formatted("{:g} s of processor time", limits_.seconds);
  return {is_out_of_memory_ ? Cause::past_search_memory : Cause::past_search_time,
          bad_input("the search reached its limit of {}; {}", limit, finding), std::move(table)};
}

}  // namespace stepbase
