#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "puzzles/boards/model/goal.hpp"

namespace stepbase {

// A way in which one goal is another, rotated or reflected, and with its kinds renamed. It keeps
// distances, so a table for the second serves the first. 021/543 is 123/450 turned upside down,
// with 2 for 5, 1 for 4, and so on. A graph is never turned.
class GoalMatch {
 public:
  // The first does not turn the board, if any such is there.
  static std::optional<GoalMatch> first(const Goal& own, const Goal& other);
  static std::vector<GoalMatch> all(const Goal& own, const Goal& other);

  [[nodiscard]] bool is_turned() const { return turn_ != 0; }
  // Where a cell of the own board stands in the other's spelling.
  [[nodiscard]] int offset_of(Place place) const {
    return origin_ + place.row * row_stride_ + place.column * column_stride_;
  }
  [[nodiscard]] char symbol_of(char own) const { return symbols_[own]; }

  // `spelling` is already that of some board like the other.
  void spell_as_other(const Board& own, std::string& spelling) const;
  [[nodiscard]] Board as_own(std::string_view spelling, const Board& like) const;

 private:
  static constexpr int turns = 8;
  static std::optional<GoalMatch> by_turn(int turn, const Goal& own, const Goal& other);

  int turn_ = 0;
  int origin_ = 0;
  int row_stride_ = 0;
  int column_stride_ = 0;
  std::array<char, 128> symbols_{};  // by the own one: the other's
  std::array<char, 128> own_symbols_{};
};

}  // namespace stepbase
