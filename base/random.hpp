#pragma once

#include <cstdint>
#include <random>
#include <unordered_map>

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

// The numbers below a bound in a random order, in memory that follows how many were taken.
class Shuffle {
 public:
  explicit Shuffle(std::uint64_t bound) : left_(bound) {}

  [[nodiscard]] bool is_empty() const { return left_ == 0; }

  std::uint64_t take(Random& random) {
    const std::uint64_t place = random.below(left_);
    const std::uint64_t number = at(place);
    const std::uint64_t last = at(--left_);
    moved_[place] = last;
    moved_.erase(left_);
    return number;
  }

 private:
  [[nodiscard]] std::uint64_t at(std::uint64_t place) const {
    const auto moved = moved_.find(place);
    return moved == moved_.end() ? place : moved->second;
  }

  std::uint64_t left_;
  std::unordered_map<std::uint64_t, std::uint64_t>
      moved_;  // by place, where that is not its number
};

}  // namespace stepbase
