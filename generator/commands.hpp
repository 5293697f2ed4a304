#pragma once

#include "cli/command.hpp"

namespace stepbase {

// stepbase-gen
Program generator_program();

}  // namespace stepbase
