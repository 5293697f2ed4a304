#pragma once

#include <vector>

#include "puzzles/boards/index/board_index.hpp"

namespace stepbase {

// The maps of a set onto itself that keep distances: the symmetries of its cells,
// each also with pieces and holes swapped if they are equally many. Number 0 is the
// identity. Boards that map to each other form a class, which its least board stands for.
// Immutable once built; safe to share between threads.
class BoardSymmetries {
 public:
  struct Least {
    Cells cells;
    int symmetry;  // the first that gives it
  };

  explicit BoardSymmetries(const BoardIndex& index);

  [[nodiscard]] int size() const { return turns_ * (swap_ == 0 ? 1 : 2); }

  [[nodiscard]] Cells apply(int symmetry, Cells cells) const {
    const bool swaps = symmetry >= turns_;
    const Cells* table = images_.data() + (swaps ? symmetry - turns_ : symmetry) * bytes_ * 256;
    Cells image = swaps ? swap_ : 0;
    for (int byte = 0; byte < bytes_; ++byte) {
      image ^= table[byte * 256 + (cells >> 8 * byte & 255)];
    }
    return image;
  }

  [[nodiscard]] Least least(Cells cells) const;
  [[nodiscard]] int class_size(Cells cells) const;

 private:
  int turns_;  // the cells' own symmetries
  int bytes_;
  Cells swap_ = 0;             // every free cell, if pieces and holes may swap
  std::vector<Cells> images_;  // by turn, byte position and byte
};

// The least board of each class: those of parity 0 in rising order, then those of parity 1.
// A class's place in this list is its row in a table.
struct BoardClasses {
  BoardClasses(const BoardIndex& index, const BoardSymmetries& symmetries);

  std::vector<StateId> least;
  std::size_t even = 0;  // how many have parity 0
};

}  // namespace stepbase
