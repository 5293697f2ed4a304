#pragma once

#include <cstdint>
#include <random>

namespace stepbase {

// Draws that are the same on every platform. The C++ standard fixes this engine's output, but not
// that of its distributions.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  // Uniform in 0..bound-1. The lowest 2^64 % bound outputs would favour small values.
  std::uint64_t below(std::uint64_t bound) {
    std::uint64_t value = engine_();
    while (value < -bound % bound) value = engine_();
    return value % bound;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace stepbase
