// The steps from one board to all others, as they are stored.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "puzzles/paths/graph.hpp"

namespace stepbase {

inline constexpr int max_stored_steps = 254;

// A value is one hex digit, high half of the byte first, or two; all ones means no solution.
// Where parity gives the lowest bit of the steps, the value leaves it out.
struct Packing {
  int hex_digits = 1;
  bool halved = false;

  static Packing for_diameter(int diameter, bool halved) {
    return {(halved ? diameter / 2 : diameter) < 0xF ? 1 : 2, halved};
  }

  [[nodiscard]] int no_solution() const { return hex_digits == 1 ? 0xF : 0xFF; }
  [[nodiscard]] std::uint64_t row_bytes(StateId boards) const {
    return (std::uint64_t{boards} * hex_digits + 1) / 2;
  }
  [[nodiscard]] std::uint64_t byte_of(StateId board) const {
    return hex_digits == 1 ? board / 2 : board;
  }
  // The board's value, given its byte.
  [[nodiscard]] int value_in(std::uint8_t byte, StateId board) const {
    return hex_digits == 1 ? byte >> (board % 2 == 0 ? 4 : 0) & 0xF : byte;
  }
  [[nodiscard]] int value_at(std::string_view row, StateId board) const {
    return value_in(row[byte_of(board)], board);
  }
  // `odd` is 1 if the two boards differ in parity.
  [[nodiscard]] int steps_of(int value, int odd) const {
    if (value == no_solution()) return unreached;
    return halved ? 2 * value + odd : value;
  }
};

// A row of one hex digit for each board, with two instead.
inline std::string widened(std::string_view row, StateId boards) {
  std::string wide(boards, '\0');
  for (StateId board = 0; board < boards; ++board) {
    const int value = Packing{}.value_at(row, board);
    wide[board] = static_cast<char>(value == 0xF ? 0xFF : value);
  }
  return wide;
}

}  // namespace stepbase
