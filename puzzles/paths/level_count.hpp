#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/activity.hpp"
#include "base/stop.hpp"
#include "puzzles/paths/room.hpp"

namespace stepbase {

using Ways = boost::multiprecision::cpp_int;

// How many shortest solutions of `steps` steps there are, or `enough` if that is fewer. It adds up
// counts level by level, so its cost follows the states on shortest solutions, not the solutions.
// for_each_closer(key, visit) visits the keys of the states that are one step closer to the target.
// It gets them in the order in which they were found, so that each is much like the one before.
template <typename Key, typename ForEachCloser>
Ways count_by_levels(const Key& source, int steps, std::string_view example,
                     ForEachCloser for_each_closer, std::optional<std::int64_t> enough = {}) {
  using Counts = std::unordered_map<Key, Ways>;
  const Activity counting("counting solutions");
  Counts level{{source, 1}};
  std::vector<const typename Counts::value_type*> order{&*level.begin()};
  std::uint64_t walked = 1;
  for (int step = 0; step < steps; ++step) {
    Counts next_level;
    Ways ways = 0;  // to that level; each leads on to the target
    for (const auto* state : std::exchange(order, {})) {
      stop_if_asked();
      for_each_closer(state->first, [&](const Key& key) {
        const auto [next, is_new] = next_level.try_emplace(key);
        next->second += state->second;
        if (enough) ways += state->second;
        if (is_new) order.push_back(&*next);
      });
      if (enough && ways >= *enough) return *enough;
      require_room(walked + next_level.size(), example, "counting these solutions");
    }
    walked += next_level.size();
    level.swap(next_level);
  }
  Ways all = 0;  // a target with wildcards has several ends
  for (const auto* end : order) all += end->second;
  return all;
}

}  // namespace stepbase
