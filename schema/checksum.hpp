#pragma once

#include <cstdint>
#include <string_view>

namespace stepbase {

// Signed, as SQLite stores it.
using Checksum = std::int64_t;

// XXH3-64. The seed ties the bytes to their place, or chains one checksum to the next.
Checksum checksum_of(std::string_view bytes, Checksum seed = 0);
// The same over a number's eight bytes, lowest first.
Checksum checksum_of(std::int64_t number, Checksum seed);

}  // namespace stepbase
