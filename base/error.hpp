// Makes the one exception type. A message is one line: what is wrong, where, and what to do.
#pragma once

#include <utility>

#include "base/format.hpp"
#include "stepbase/stepbase.hpp"

namespace stepbase {

template <typename... Arguments>
Error bad_input(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return {Error::Kind::bad_input, formatted(pattern, std::forward<Arguments>(arguments)...)};
}

template <typename... Arguments>
Error storage_error(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return {Error::Kind::storage, formatted(pattern, std::forward<Arguments>(arguments)...)};
}

}  // namespace stepbase
