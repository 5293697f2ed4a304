#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/range.hpp"
#include "puzzles/boards/blocks/layout_levels.hpp"
#include "puzzles/paths/pair_summary.hpp"

namespace stepbase {

inline constexpr std::uint64_t max_layout_boards = 100'000'000;

// Every board that one board can reach, with its steps to the target. The records are sorted. Each
// is the bytes in use of a key's words, and then two of steps, all with the highest byte first.
// One in memory is safe to share between threads.
class LayoutTable {
 public:
  // Gives that many bytes of the records, from an offset.
  using Read = std::function<std::string(std::uint64_t offset, std::uint64_t size)>;

  LayoutTable(LayoutSpace space, std::uint64_t boards, Read read);
  LayoutTable(LayoutSpace space, const std::shared_ptr<const std::string>& records);

  // Searches for the records. Throws if there are too many, or none matches the target.
  static std::string records_from(const LayoutSpace& space, const Board& source,
                                  const LayoutLevels::Poll& poll);
  // The first part of that search, which throws for the same reasons.
  static LayoutLevels boards_from(const LayoutSpace& space, const Board& source,
                                  const LayoutLevels::Poll& poll);
  static std::size_t record_bytes(const LayoutSpace& space);

  [[nodiscard]] const LayoutSpace& space() const { return space_; }
  [[nodiscard]] std::uint64_t size() const { return boards_; }
  [[nodiscard]] std::optional<std::uint64_t> find(const Board& board) const;
  [[nodiscard]] std::optional<std::uint64_t> find(const LayoutSpace::Key& key) const;
  [[nodiscard]] int steps_at(std::uint64_t record) const;
  [[nodiscard]] Board board_at(std::uint64_t record) const;
  // The first record from this one on that has such steps.
  [[nodiscard]] std::optional<std::uint64_t> next_with(Range steps, std::uint64_t record) const;
  [[nodiscard]] PairSummary summary() const;  // its hardest board is the first

 private:
  LayoutSpace space_;
  std::size_t record_bytes_;
  std::uint64_t boards_;
  Read read_;
};

}  // namespace stepbase
