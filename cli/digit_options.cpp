#include "cli/digit_options.hpp"

namespace stepbase {

Options digit_options() {
  return {{"digits", "SET", "use only these digits, such as 01"},
          {"without", "SET", "use any digits but these"},
          {"base", "B", "write the multiple in this base, from 2 to 10 (default: 10)"}};
}

std::optional<DigitSet> digit_set_of(const Arguments& arguments) {
  arguments.forbid("digits", {"without"});
  const std::int64_t base = arguments.number("base", {2, 10}, 10);
  if (arguments.has("digits")) return DigitSet::of(arguments.text("digits"), base);
  if (arguments.has("without")) return DigitSet::without(arguments.text("without"), base);
  return arguments.has("base") ? std::optional(DigitSet(base)) : std::nullopt;
}

}  // namespace stepbase
