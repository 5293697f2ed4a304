#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "puzzles/boards/blocks/layout_space.hpp"
#include "system/large_array.hpp"

namespace stepbase {

// The boards that one board can reach, level by level: a BFS that goes only as far as it is asked
// to. Boards are numbered in the order in which it finds them. The space must outlive it.
class LayoutLevels {
 public:
  using Word = LayoutSpace::Word;
  using Steps = std::uint16_t;
  static constexpr Steps no_steps = UINT16_MAX;
  // Is called now and then with the bytes that are needed. It may throw.
  using Poll = std::function<void(std::uint64_t bytes)>;

  LayoutLevels(const LayoutSpace& space, const LayoutSpace::Key& source);

  // Goes on until it has every board at that depth, or more than that many, or there are no more.
  // With `stops_if_solved`, it also stops at the first board that matches the target.
  struct Extent {
    int depth = INT32_MAX;
    std::uint64_t boards = INT32_MAX;
    bool stops_if_solved = false;
  };
  void search(Extent extent, const Poll& poll);

  [[nodiscard]] StateId size() const { return size_; }
  [[nodiscard]] bool is_whole() const { return next_ == size_; }
  [[nodiscard]] int depth() const {
    return static_cast<int>(starts_.size()) - 2;
  }  // of the last whole level
  [[nodiscard]] int depth_of(StateId id) const;
  [[nodiscard]] const Word* key(StateId id) const { return keys_.data() + id * words_; }
  [[nodiscard]] std::optional<StateId> find(const Word* key) const;
  [[nodiscard]] std::optional<StateId> first_solved() const;

  [[nodiscard]] StateId parent_of(StateId id) const;  // one step nearer to the source
  // The moves to that board, from one with the source's key.
  [[nodiscard]] std::vector<Move> moves_to(StateId id, Board source) const;
  // By board: its steps to the nearest that matches the target, by way of the boards found so far.
  [[nodiscard]] std::vector<Steps> steps_to_target(const Poll& poll) const;
  [[nodiscard]] std::uint64_t bytes() const;

 private:
  static constexpr StateId vacant = -1;

  // The keys that are one step from one board, end to end, and the slot at which each is sought.
  struct Neighbours {
    std::vector<Word> keys;
    std::vector<std::size_t> slots;
  };

  void list_neighbours(StateId id, Neighbours& neighbours) const;
  [[nodiscard]] std::size_t first_slot(const Word* key) const;
  [[nodiscard]] std::size_t slot_of(const Word* key,
                                    std::size_t slot) const;  // where it is, or would go
  void add(const Word* key, std::size_t slot);
  void make_room();  // for as many slots as `slot_bits_` says
  [[nodiscard]] std::size_t slot_count() const { return std::size_t{1} << slot_bits_; }
  [[nodiscard]] std::size_t key_room() const;

  const LayoutSpace& space_;
  std::size_t words_;
  LargeArray<Word> keys_;
  StateId size_ = 0;
  LargeArray<StateId> slots_;  // open addressing; a power of two, and about half full at most
  int slot_bits_;
  std::vector<StateId> solved_;
  std::vector<StateId> starts_{0, 1};  // of each whole level, and one past the last
  StateId next_ = 0;                   // the first whose moves are yet to be tried
};

}  // namespace stepbase
