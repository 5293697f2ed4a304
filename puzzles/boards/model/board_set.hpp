#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/count.hpp"
#include "puzzles/boards/model/board.hpp"
#include "puzzles/boards/model/rule.hpp"

namespace stepbase {

inline constexpr int max_set_cells = 64;

// C(n, k) for n up to 64; 0 if k is not in 0..n.
std::uint64_t binomial(int n, int k);

// All boards with one size, walls, piece count and move rule.
class BoardSet {
 public:
  // Takes size and walls from the board. Throws past the limit above.
  BoardSet(const Board& like, int pieces, Rule rule);
  // The set that a name such as "4x4-8", "4x4-8-knight" or "cycle:12-6" stands for, if it has that
  // form.
  static std::optional<BoardSet> named(std::string_view name);

  [[nodiscard]] const Board& shape() const { return shape_; }
  [[nodiscard]] int pieces() const { return pieces_; }
  [[nodiscard]] const Rule& rule() const { return rule_; }

  [[nodiscard]] CellGraph cells() const { return rule_.cells(shape_); }
  [[nodiscard]] std::string standard_name() const;  // says nothing of walls
  [[nodiscard]] std::string rules() const;          // "00/0# 2 slide"
  [[nodiscard]] bool contains(const Board& board) const;

  // The board with a piece on each free cell whose bit is set. The first cell is the highest.
  [[nodiscard]] Board board(std::uint64_t cells) const;

  // By formula, with no search.
  [[nodiscard]] std::uint64_t boards() const;
  [[nodiscard]] Count pairs() const { return Count{boards()} * boards(); }
  [[nodiscard]] Count edges() const;
  [[nodiscard]] std::uint64_t components() const;

  bool operator==(const BoardSet&) const = default;

 private:
  Board shape_;
  int pieces_;
  Rule rule_;
};

}  // namespace stepbase
