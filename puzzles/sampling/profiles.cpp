#include "puzzles/sampling/profiles.hpp"

#include <algorithm>
#include <limits>
#include <unordered_set>
#include <utility>

namespace stepbase {
namespace {

// A search of 256 sources takes as long as 8 to 20 lone ones. One source in this many is searched
// alone first: that adds at most a quarter to a search of all, and spares a small sample any block.
constexpr std::size_t sources_per_lone_search = 128;

constexpr int all_steps = std::numeric_limits<int>::max();

}  // namespace

Profiles::Profiles(PairGraph pairs, std::vector<StateId> classes)
    : pairs_(std::move(pairs)),
      classes_(std::move(classes)),
      profiles_(pairs_.ends),
      known_steps_(pairs_.ends, -1) {
  const std::vector<StateId> components = components_of(*pairs_.graph);
  std::vector<StateId> sizes(components.size());
  for (const StateId component : components) ++sizes[component];
  for (const StateId component : components) most_links_.push_back(sizes[component] - 1);

  std::size_t sources = 0;
  for (StateId state = 0; state < pairs_.ends; ++state) {
    sources += class_of(state) == state && needs_search(state, {1, 1}) ? 1 : 0;
  }
  lone_searches_left_ = sources / sources_per_lone_search;
}

bool Profiles::needs_search(StateId state, Range steps) const {
  const std::vector<bool>& familiar = pairs_.filter.familiar;
  if (state >= pairs_.ends || (!familiar.empty() && !familiar[state])) return false;
  const StateId own = class_of(state);
  return known_steps_[own] < steps.last &&
         std::cmp_greater_equal(most_links_[own] / pairs_.links_per_step, steps.first);
}

// The source and the nearest others that need a search, one from each class. If its component has
// too few, other components fill the lanes.
std::vector<StateId> Profiles::sources_near(StateId source, Range steps) const {
  std::vector<StateId> sources;
  std::unordered_set<StateId> classes;
  std::vector<bool> is_queued(pairs_.graph->size());
  std::vector<StateId> queue;
  const auto enqueue = [&](StateId state) {
    if (!is_queued[state]) queue.push_back(state);
    is_queued[state] = true;
  };
  std::size_t head = 0;
  for (StateId past = 0; past < pairs_.ends; ++past) {
    const StateId start = (source + past) % pairs_.ends;
    if (needs_search(start, steps)) enqueue(start);
    for (; head < queue.size(); ++head) {
      const StateId state = queue[head];
      if (needs_search(state, steps) && classes.insert(class_of(state)).second) {
        sources.push_back(state);
        if (sources.size() == LaneSearch::most_sources) return sources;
      }
      for (const StateId next : pairs_.graph->neighbours(state)) enqueue(next);
    }
  }
  return sources;
}

Distribution Profiles::search_alone(StateId source) const {
  const std::vector<int> links = steps_from(*pairs_.graph, source, pairs_.filter);
  Distribution profile;
  for (StateId target = 0; target < pairs_.ends; ++target) {
    if (links[target] != unreached) profile.add(links[target] / pairs_.links_per_step, 1);
  }
  return profile;
}

void Profiles::spread_bounds(const std::vector<StateId>& searched) {
  std::vector<StateId> queue;
  const auto lower = [&](StateId state, StateId links) {
    if (links >= most_links_[class_of(state)]) return;
    most_links_[class_of(state)] = links;
    queue.push_back(class_of(state));
  };
  for (const StateId source : searched) {
    if (known_steps_[class_of(source)] != all_steps) continue;
    lower(source, profiles_[class_of(source)].diameter() * pairs_.links_per_step);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const StateId state = queue[head];
    for (const StateId next : pairs_.graph->neighbours(state)) lower(next, most_links_[state] + 1);
  }
}

const Distribution& Profiles::of(StateId source, Range steps) {
  Distribution& profile = profiles_[class_of(source)];
  if (!needs_search(source, steps)) return profile;
  std::vector<StateId> sources{source};
  if (lone_searches_left_ > 0) {
    --lone_searches_left_;
    profile = search_alone(source);
    known_steps_[class_of(source)] = all_steps;
  } else {
    if (!lanes_) lanes_.emplace(pairs_);
    sources = sources_near(source, steps);
    std::vector<Distribution> found = lanes_->profiles(sources, steps.last);
    for (std::size_t at = 0; at < sources.size(); ++at) {
      const bool has_ended = found[at].diameter() < steps.last;
      known_steps_[class_of(sources[at])] = has_ended ? all_steps : static_cast<int>(steps.last);
      profiles_[class_of(sources[at])] = std::move(found[at]);
    }
  }
  // What a filter leaves to one source says nothing of its neighbours.
  if (pairs_.filter.takes_all()) spread_bounds(sources);
  return profile;
}

}  // namespace stepbase
