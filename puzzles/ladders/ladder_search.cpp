#include "puzzles/ladders/ladder_search.hpp"

#include <algorithm>

namespace stepbase {
namespace {

constexpr std::uint8_t both_ends = 3;
constexpr std::size_t batch_steps = 64;
constexpr std::size_t lanes = WordGraph::spare_links;

}  // namespace

LadderSearch::LadderSearch(const WordGraph& words) : graph_(words.graph()), flags_(graph_.size()) {
  std::size_t most_links = 0;
  for (StateId state = 0; state < graph_.size(); ++state) {
    most_links = std::max(most_links, graph_.neighbours(state).size());
  }
  steps_.resize(batch_steps + most_links + lanes);
  ends_[0] = {.visits = std::vector<Visit>(graph_.size() + 1), .flag = 1};
  ends_[1] = {.visits = std::vector<Visit>(graph_.size() + 1), .flag = 2};
}

// Adds one level of words or of families, and stops at a state that the other end has seen.
bool LadderSearch::advance(End& end) {
  Visit* const visits = end.visits.data();
  std::uint8_t* const flags = flags_.data();
  const std::uint8_t flag = end.flag;
  const std::size_t level_end = end.count;
  std::size_t count = end.count;
  for (std::uint32_t parent = end.level; parent < level_end;) {
    // Lists of a few links each would mispredict every loop's end, so they are joined first.
    std::size_t steps = 0;
    for (; parent < level_end && steps < batch_steps; ++parent) {
      const std::span<const StateId> links = graph_.neighbours(visits[parent].state);
      for (std::size_t at = 0; at < links.size(); at += lanes) {
        for (std::size_t lane = at; lane < at + lanes; ++lane) {
          steps_[steps + lane] = {links.data()[lane], parent};
        }
      }
      steps += links.size();
    }
    for (const Visit& step : std::span(steps_).first(steps)) {
      const StateId next = step.state;
      const std::uint8_t before = flags[next];
      flags[next] = before | flag;
      visits[count] = step;
      count += (before & flag) == 0 ? 1 : 0;  // with no branch: it would be a coin toss
      if ((before | flag) == both_ends) {
        end.count = count;
        return true;
      }
    }
  }
  end.level = level_end;
  end.count = count;
  return false;
}

std::vector<StateId> LadderSearch::shortest(std::span<const StateId> sources, StateId target) {
  const auto start = [&](End& end, StateId word) {
    end.visits[end.count] = {word, static_cast<std::uint32_t>(end.count)};
    ++end.count;
    flags_[word] |= end.flag;
  };
  // Components cost a pass over the whole graph, which pays off only when there are many searches.
  if (++searches_ == 2) components_ = components_of(graph_);
  // One sweep clears 64 flags in the time that it takes to find one.
  const bool sweeps = 64 * (ends_[0].count + ends_[1].count) > flags_.size();
  if (sweeps) std::fill(flags_.begin(), flags_.end(), std::uint8_t{0});
  for (End& end : ends_) {
    for (std::size_t at = 0; !sweeps && at < end.count; ++at) flags_[end.visits[at].state] = 0;
    end.count = end.level = 0;
  }
  for (const StateId source : sources) {
    if (source == target) return {target};
    if (components_.empty() || components_[source] == components_[target]) start(ends_[0], source);
  }
  if (ends_[0].count == 0) return {};
  start(ends_[1], target);

  End* smaller = nullptr;
  do {
    smaller = &ends_[ends_[0].count - ends_[0].level > ends_[1].count - ends_[1].level ? 1 : 0];
    if (smaller->level == smaller->count) return {};
  } while (!advance(*smaller));

  const StateId meeting = smaller->visits[smaller->count - 1].state;
  std::vector<StateId> states{meeting};
  for (const End& end : ends_) {
    std::size_t at = end.count - 1;
    while (end.visits[at].state != meeting) --at;
    std::reverse(states.begin(), states.end());
    while (end.visits[at].parent != at) {
      at = end.visits[at].parent;
      states.push_back(end.visits[at].state);
    }
  }
  std::vector<StateId> ladder;
  for (std::size_t at = 0; at < states.size(); at += 2) ladder.push_back(states[at]);
  return ladder;
}

}  // namespace stepbase
