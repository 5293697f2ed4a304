#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/paths/graph.hpp"

namespace stepbase {

// Numbers spellings, or other strings of one length, in the order in which they are added. They lie
// end to end, in a third of the memory that a std::unordered_set would take.
class SpellingSet {
 public:
  explicit SpellingSet(std::size_t length) : length_(length), places_(64, vacant) {}

  [[nodiscard]] StateId size() const { return spellings_.size() / length_; }
  // Valid until the next is added.
  [[nodiscard]] std::string_view operator[](StateId id) const {
    return {spellings_.data() + id * length_, length_};
  }
  [[nodiscard]] std::optional<StateId> find(std::string_view spelling) const;
  // Its number. It is added, unless it is there.
  StateId add(std::string_view spelling);

  // The most that it takes while it next grows.
  [[nodiscard]] std::uint64_t bytes() const {
    return 2 * (spellings_.size() + places_.size() * sizeof(StateId));
  }

 private:
  static constexpr StateId vacant = -1;

  // Where it is, or would go.
  [[nodiscard]] std::size_t place_of(std::string_view spelling) const;

  std::size_t length_;
  std::string spellings_;
  std::vector<StateId> places_;  // open addressing; a power of two, and at most half full
};

}  // namespace stepbase
