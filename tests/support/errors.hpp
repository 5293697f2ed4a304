#pragma once

#include <string>

#include "stepbase/stepbase.hpp"

namespace stepbase::testing {

// The message of the Error that `action` throws, or "no error".
template <typename Action>
std::string error_of(Action&& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace stepbase::testing
