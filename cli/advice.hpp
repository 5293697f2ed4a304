#pragma once

#include <string>

#include "stepbase/stepbase.hpp"

namespace stepbase {

// The error's message, with the flags that would help.
std::string with_advice(const Error& error);

}  // namespace stepbase
