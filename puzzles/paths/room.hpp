// What one answer may hold or walk through.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "base/error.hpp"

namespace stepbase {

inline constexpr std::uint64_t max_held_states = 1'000'000;
inline constexpr std::uint64_t max_held_bytes = 1'000'000'000;

// How many states of this one's size fit.
inline std::uint64_t room_for(std::string_view example, std::uint64_t states = max_held_states) {
  return std::min(states, max_held_bytes / example.size());
}

// Throws if that many do not. `task` begins the message.
inline void require_room(std::uint64_t states, std::string_view example, std::string_view task) {
  const std::uint64_t limit = room_for(example);
  if (states > limit) {
    throw bad_input("{} is past the limit of {} states of this size", task, with_commas(limit));
  }
}

}  // namespace stepbase
