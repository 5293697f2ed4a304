// A multiple's digits, for both programs.
#pragma once

#include <optional>

#include "cli/command.hpp"
#include "puzzles/multiples/digit_set.hpp"

namespace stepbase {

Options digit_options();
// None unless one of those options was given.
std::optional<DigitSet> digit_set_of(const Arguments& arguments);

}  // namespace stepbase
