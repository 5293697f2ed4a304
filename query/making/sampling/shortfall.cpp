#include "query/making/sampling/sample.hpp"

namespace stepbase {

std::optional<std::string> shortfall_of(const Drawn& drawn, const Sampling& sampling,
                                        std::string_view unit) {
  const SampleRequest& wanted = sampling.pairs;
  std::string stop;
  if (drawn.given_up.count() > 0) {
    stop = formatted(
        "stopped looking at {} {} after a long search in which nothing fitted ({} sets how long)",
        drawn.given_up.text(), unit, sampling.option("seconds", ""));
  }
  if (drawn.count < wanted.number) {
    return formatted("found only {} at {} {}, not {}{}{}{}", counted(drawn.count, "pair"),
                     wanted.only_farthest ? "the most" : wanted.steps.text(), unit,
                     with_commas(wanted.number),
                     wanted.no_repeats ? ", before the unused states ran out" : "",
                     stop.empty() ? "" : "; ", stop);
  }
  if (!stop.empty()) sampling.note(stop);
  if (drawn.scarce.count() > 0 && !wanted.only_farthest) {
    constexpr std::size_t most_shown = 60;
    const std::string scarce = drawn.scarce.text();
    sampling.note(formatted(
        "{} {} could not be covered evenly: too few were found at {}", wanted.steps.text(), unit,
        scarce.size() <= most_shown ? scarce : with_commas(drawn.scarce.count()) + " of them"));
  }
  return std::nullopt;
}

}  // namespace stepbase
