#pragma once

#include <string>

#include "cli/command.hpp"

namespace stepbase {

std::string usage_of(const Program& program, const Command& command);
std::string help_for(const Program& program);
std::string help_for(const Program& program, const Command& command);
std::string man_page(const Program& program);

}  // namespace stepbase
