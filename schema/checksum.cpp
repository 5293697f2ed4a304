#include "schema/checksum.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>

namespace stepbase {

Checksum checksum_of(std::string_view bytes, Checksum seed) {
  return static_cast<Checksum>(XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed));
}

Checksum checksum_of(std::int64_t number, Checksum seed) {
  std::array<char, sizeof number> bytes{};
  for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = static_cast<char>(number >> 8 * at);
  return checksum_of({bytes.data(), bytes.size()}, seed);
}

}  // namespace stepbase
