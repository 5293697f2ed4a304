#pragma once

#include <string>
#include <string_view>

namespace stepbase {

// Throws as a failed write.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace stepbase
