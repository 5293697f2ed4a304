#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "puzzles/boards/model/cell_set.hpp"
#include "puzzles/boards/model/goal.hpp"

namespace stepbase {

// The boards of one layout, packed into a few words each. A layout is a board's walls and pieces,
// with a rule and a target.
//
// Pieces are sorted into groups of alike ones: those that have one shape, can stand in the same
// spots, and have the same symbol in the target or none. A lone piece is stored as the number of
// its spot, and a larger group as a bit for each spot. So a car takes three bits, and all of
// Klotski one word. Every board of a layout gives the same keys. Immutable once built; safe to
// share between threads.
class LayoutSpace {
 public:
  using Word = std::uint64_t;
  using Key = std::vector<Word>;
  static constexpr int max_cells = 64;

  // They have passed `require_pair`, and the goal has the board's walls.
  LayoutSpace(const Board& board, const Goal& goal);

  [[nodiscard]] const Goal& goal() const { return goal_; }
  [[nodiscard]] const std::vector<int>& word_bits() const { return word_bits_; }  // that are used
  [[nodiscard]] std::size_t words() const { return word_bits_.size(); }
  // Equal for two spaces with one goal exactly if their keys mean the same.
  [[nodiscard]] std::string signature() const;

  // None unless the board is of this layout.
  [[nodiscard]] std::optional<Key> key_of(const Board& board) const;
  // Alike pieces get the letters of the first board, in rising order. None if it is no key.
  [[nodiscard]] std::optional<Board> board_of(const Word* key) const;
  // On a board with the first key.
  [[nodiscard]] Move move_between(const Word* key, const Word* next, const Board& board) const;

  // False if the target puts a piece where it can never be.
  [[nodiscard]] bool can_be_solved() const { return can_be_solved_; }
  [[nodiscard]] bool is_solved(const Word* key) const {
    for (std::size_t word = 0; word < words(); ++word) {
      if ((key[word] & wanted_[word].mask) != wanted_[word].bits) return false;
    }
    CellSet taken = 0;
    if (wanted_empty_ != 0) {
      for_each_piece(key, [&](const Group& group, int spot) { taken |= group.spots[spot].cells; });
    }
    return can_be_solved_ && (taken & wanted_empty_) == 0;
  }

  // Calls visit(word, change) for each step. The next key has that word XORed with the change.
  template <typename Visit>
  void for_each_move(const Word* key, Visit visit) const {
    struct Stand {
      const Group* group;
      int spot;
    };
    std::array<Stand, max_cells> stands;  // only the first `count` are set
    int count = 0;
    CellSet taken = 0;
    for_each_piece(key, [&](const Group& group, int spot) {
      stands[count++] = {&group, spot};
      taken |= group.spots[spot].cells;
    });
    for (int piece = 0; piece < count; ++piece) {
      const Spot* spots = stands[piece].group->spots.data();
      const Spot& own = spots[stands[piece].spot];
      const CellSet others = taken ^ own.cells;
      for (int axis = 0; axis < axes_; ++axis) {
        Word seen = own.links[axis] | only(stands[piece].spot);
        for (Word open = own.links[axis]; open != 0;) {
          const Spot& next = spots[std::countr_zero(open)];
          open &= open - 1;
          if ((next.cells & others) != 0) continue;
          visit(stands[piece].group->word, own.code ^ next.code);
          open |= next.links[axis] & ~seen & goes_on_;
          seen |= open;
        }
      }
    }
  }

 private:
  // Where a piece can stand.
  struct Spot {
    CellSet cells;
    Word code = 0;
    // The spots that are one cell away, as a bit each. If a step is a straight line, the vertical
    // ones are on a second axis.
    std::array<Word, 2> links{};
    Place first;
  };
  struct Group {
    char name;  // in the target, or 0
    std::vector<Place> shape;
    std::vector<Spot> spots;  // in reading order
    std::string letters{};    // one for each piece
    std::size_t word = 0;
    int shift = 0;
    Word field = 0;  // its bits, once shifted down

    [[nodiscard]] std::optional<int> spot_at(Place first) const;
  };
  struct Wanted {
    Word mask = 0;
    Word bits = 0;
  };

  template <typename Visit>
  void for_each_piece(const Word* key, Visit visit) const {
    for (const Group& group : groups_) {
      const Word field = key[group.word] >> group.shift & group.field;
      if (group.letters.size() == 1) {
        visit(group, static_cast<int>(field));
      } else {
        for_each_cell(field, [&](int spot) { visit(group, spot); });
      }
    }
  }

  // Calls visit(symbol, shape, first cell) for each piece of a board.
  template <typename Visit>
  void for_each_piece_on(const Board& board, Visit visit) const;
  [[nodiscard]] char name_of(char symbol) const;
  [[nodiscard]] const Group* group_of(char name, const std::vector<Place>& shape,
                                      Place first) const;
  [[nodiscard]] std::vector<Spot> spots_for(const std::vector<Place>& shape, Place start,
                                            const CellGraph& cells) const;
  void lay_out_fields();
  void read_target(const CellGraph& cells);

  Board like_;
  Goal goal_;
  int axes_;
  Word goes_on_;  // all ones, if a step may cross several cells
  std::vector<Group> groups_;
  std::vector<int> word_bits_{0};
  std::vector<Wanted> wanted_;  // by word
  CellSet wanted_empty_ = 0;
  bool can_be_solved_ = true;
};

}  // namespace stepbase
