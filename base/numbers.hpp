// Numbers as people write them. What overflows or has two readings is refused. `what` names the
// number in the message, such as "n" or "--threads".
#pragma once

#include <cstdint>
#include <string_view>

#include "base/range.hpp"

namespace stepbase {

// 23, +23, -23, 23.0 or 2.3E+01.
std::int64_t parse_number(std::string_view text, std::string_view what);
std::int64_t parse_number(std::string_view text, std::string_view what, Range allowed);

// 7 or 1..1000.
Range parse_range(std::string_view text, std::string_view what, Range allowed);

// 10, 0.5 or 30s; more than 0.
double parse_seconds(std::string_view text, std::string_view what);

// 500M, 1.5G, 2GB, 2GiB or plain bytes. K, M, G and T are powers of 1024, as in Slurm and ulimit.
std::uint64_t parse_bytes(std::string_view text, std::string_view what);

}  // namespace stepbase
