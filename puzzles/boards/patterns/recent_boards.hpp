#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

namespace stepbase {

// Boards that one round of a depth-first search has come to, so that it need not search them again.
// Each has one slot, which a later board may take. With alike pieces or few cells, most boards are
// repeats. Where a round has few, as on the 15-puzzle, it stops looking, which is quicker.
class RecentBoards {
 public:
  explicit RecentBoards(std::size_t cells) : slot_bytes_(cells + sizeof(int)) {}

  // Forgets them all, and makes room for about that many, within that many bytes.
  void reset(std::uint64_t boards, std::uint64_t most_bytes) {
    is_in_use_ &= entered_ < 2000 || repeats_ > entered_ / 32;
    entered_ = repeats_ = 0;
    if (!is_in_use_) return;
    const std::uint64_t slots =
        std::bit_floor(std::max<std::uint64_t>(2, std::min(2 * boards, most_bytes / slot_bytes_)));
    shift_ = 64 - std::countr_zero(slots);
    slots_.assign(slots * slot_bytes_, 0);
  }

  [[nodiscard]] std::uint64_t bytes() const { return slots_.capacity(); }

  // False if it was here before, with no fewer steps left.
  bool enter(const std::string& board, std::uint64_t hash, int steps_left) {
    if (!is_in_use_) return true;
    ++entered_;
    char* slot = slots_.data() + (hash >> shift_) * slot_bytes_;
    int left_before = 0;
    std::memcpy(&left_before, slot, sizeof(int));
    if (left_before >= steps_left &&
        std::memcmp(slot + sizeof(int), board.data(), board.size()) == 0) {
      ++repeats_;
      return false;
    }
    std::memcpy(slot, &steps_left, sizeof(int));
    std::memcpy(slot + sizeof(int), board.data(), board.size());
    return true;
  }

 private:
  std::size_t slot_bytes_;
  bool is_in_use_ = true;
  std::uint64_t entered_ = 0;
  std::uint64_t repeats_ = 0;
  int shift_ = 0;
  std::vector<char> slots_;  // each the steps left, and then the board
};

}  // namespace stepbase
