#include "puzzles/boards/solve/spelling_set.hpp"

namespace stepbase {

std::size_t SpellingSet::place_of(std::string_view spelling) const {
  for (std::size_t hash = std::hash<std::string_view>()(spelling);; ++hash) {
    const std::size_t place = hash & (places_.size() - 1);
    if (places_[place] == vacant || (*this)[places_[place]] == spelling) return place;
  }
}

std::optional<StateId> SpellingSet::find(std::string_view spelling) const {
  const StateId id = places_[place_of(spelling)];
  return id == vacant ? std::nullopt : std::optional(id);
}

StateId SpellingSet::add(std::string_view spelling) {
  StateId& place = places_[place_of(spelling)];
  if (place != vacant) return place;
  place = size();
  spellings_ += spelling;
  if (2 * std::size_t{size()} > places_.size()) {
    const std::size_t wider = 2 * places_.size();
    places_ = std::vector<StateId>();
    places_.assign(wider, vacant);
    for (StateId id = 0; id < size(); ++id) places_[place_of((*this)[id])] = id;
  }
  return size() - 1;
}

}  // namespace stepbase
