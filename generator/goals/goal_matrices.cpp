#include <array>
#include <bit>

#include "generator/goals/goal_search.hpp"
#include "generator/goals/half_moves.hpp"
#include "system/large_array.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

// The links between the halves.
struct Cut {
  using Link = std::array<std::size_t, 2>;  // by half: a place in `cells`

  explicit Cut(const GoalIndex& index) {
    const auto place_of = [&](int half, StateId cell) -> std::size_t {
      if (std::ranges::count(cells[half], cell) == 0) cells[half].push_back(cell);
      return std::ranges::find(cells[half], cell) - cells[half].begin();
    };
    for (StateId cell = 0; index.halves()[0].contains(cell); ++cell) {
      for (const StateId next : index.links().neighbours(cell)) {
        if (index.halves()[1].contains(next)) {
          links.push_back({place_of(0, cell), place_of(1, next)});
        }
      }
    }
  }

  std::array<std::vector<StateId>, 2> cells;  // by half
  std::vector<Link> links;
};

template <typename Visit>
void for_each_one(BitWord bits, std::size_t word, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(64 * word + std::countr_zero(bits));
}

void set_bit(BitWord* row, std::size_t column) { row[column / 64] |= BitWord{1} << column % 64; }

class MatrixSearch {
 public:
  explicit MatrixSearch(const GoalSearch& search)
      : search_(search),
        index_(search.index),
        cut_(index_),
        matrices_(index_.fillings().full_bag() + 1) {
    for_each_in_parallel(matrices_.size(), search.threads, [&](Bag bag, int /*thread*/) {
      if (index_.start_of(bag) == index_.start_of(bag + 1)) return;
      matrices_[bag].rows = {index_, bag, index_.halves()[0], cut_.cells[0]};
      matrices_[bag].columns = {index_, index_.fillings().full_bag() - bag, index_.halves()[1],
                                cut_.cells[1]};
    });
    constexpr std::size_t band_words = 8192;  // three such runs stay in a core's own cache
    std::size_t words = 0;
    for (Bag bag = 0; bag < matrices_.size(); ++bag) {
      Matrix& matrix = matrices_[bag];
      matrix.first_word = words;
      matrix.row_words = words_for_bits(matrix.columns.size);
      words += matrix.rows.size * matrix.row_words;
      for (std::size_t row = 0; row < matrix.rows.size; row = bands_.back().end) {
        bands_.push_back(
            {bag, row,
             std::min<std::size_t>(matrix.rows.size, row + 1 + band_words / matrix.row_words)});
      }
    }
    for_each_in_parallel(bits_.size(), search.threads,
                         [&](std::size_t at, int /*thread*/) { bits_[at].assign(words); });
    seen_ = bits_[0].data();
    level_ = bits_[1].data();
    next_ = bits_[2].data();
  }

  void run() {
    place_goal();
    for (int steps = 0; std::ranges::any_of(matrices_, &Matrix::is_in_level); ++steps) {
      for_each_in_parallel(bands_.size(), search_.threads,
                           [&](std::size_t at, int /*thread*/) { advance(bands_[at], steps); });
      std::swap(level_, next_);
      std::uint64_t boards = 0;
      for (Matrix& matrix : matrices_) matrix.is_in_level = false;
      for (const Band& band : bands_) {
        boards += band.boards;
        matrices_[band.bag].is_in_level |= band.has_next;
      }
      search_.take_level(boards);
    }
  }

 private:
  struct Matrix {
    HalfMoves rows;
    HalfMoves columns;
    std::size_t first_word = 0;
    std::size_t row_words = 0;
    bool is_in_level = false;  // some of its boards are

    [[nodiscard]] std::size_t start_of(std::size_t row) const {
      return first_word + row * row_words;
    }
  };

  // Some rows of a matrix. Each gathers its own part of the next level, so threads share no writes.
  struct Band {
    Bag bag;
    std::size_t first;
    std::size_t end;
    std::uint64_t boards = 0;  // in the level
    bool has_next = false;
  };

  void place_goal() {
    const Slot slot = *index_.slot_of(index_.goal().board.spelling());
    Bag bag = 0;
    while (index_.start_of(bag + 1) <= slot) ++bag;
    Matrix& matrix = matrices_[bag];
    const Slot inside = slot - index_.start_of(bag);
    for (BitWord* bits : {seen_, level_}) {
      set_bit(bits + matrix.start_of(inside / matrix.columns.size), inside % matrix.columns.size);
    }
    matrix.is_in_level = true;
  }

  // `next_` still holds the level before this one, which does no harm: all of that is seen.
  void advance(Band& band, int steps) const {
    const Matrix& matrix = matrices_[band.bag];
    band.boards = matrix.is_in_level ? move_inside(band, steps) : 0;
    for (const Cut::Link link : cut_.links) {
      for (int kind = 0; index_.hole() >= 0 && kind <= index_.background(); ++kind) {
        if (kind == index_.hole()) continue;
        move_across(band, link, {kind, index_.hole()});
        move_across(band, link, {index_.hole(), kind});
      }
    }
    BitWord any = 0;
    for (std::size_t word = matrix.start_of(band.first), end = matrix.start_of(band.end);
         word < end; ++word) {
      next_[word] &= ~seen_[word];
      seen_[word] |= next_[word];
      any |= next_[word];
    }
    band.has_next = any != 0;
  }

  // Also writes the steps of the band's boards in the level, and counts them.
  [[nodiscard]] std::uint64_t move_inside(const Band& band, std::uint8_t steps) const {
    const Matrix& matrix = matrices_[band.bag];
    const std::size_t words = matrix.row_words;
    const std::size_t width = matrix.columns.width;
    const HalfMoves::Filling* const moves = matrix.columns.moves.data();
    std::uint64_t boards = 0;
    for (std::size_t row = band.first; row < band.end; ++row) {
      const BitWord* const own = level_ + matrix.start_of(row);
      BitWord* const next = next_ + matrix.start_of(row);
      for (const HalfMoves::Filling other : matrix.rows.next(row)) {
        const BitWord* const beside = level_ + matrix.start_of(other);
        for (std::size_t word = 0; word < words; ++word) next[word] |= beside[word];
      }
      std::uint8_t* const row_steps =
          search_.steps + index_.start_of(band.bag) + row * matrix.columns.size;
      for (std::size_t word = 0; word < words; ++word) {
        for_each_one(own[word], word, [&](std::size_t column) {
          ++boards;
          row_steps[column] = steps;
          for (std::size_t move = 0; move < width; ++move) {
            set_bit(next, moves[column * width + move]);
          }
        });
      }
    }
    return boards;
  }

  // Gathers the boards that have these kinds at the link's two ends, from those with them
  // exchanged. The fillings with each are listed in one order, so the two lists pair them up.
  void move_across(const Band& band, Cut::Link link, std::array<int, 2> kinds) const {
    const Matrix& here = matrices_[band.bag];
    const auto& rows = here.rows.borders[link[0]].with_kind[kinds[0]];
    const auto& columns = here.columns.borders[link[1]].with_kind[kinds[1]];
    if (rows.empty() || columns.empty()) return;
    const auto unit = [&](int kind) {
      return kind == index_.background() ? 0 : index_.fillings().unit(kind);
    };
    const Matrix& there = matrices_[band.bag - unit(kinds[0]) + unit(kinds[1])];
    if (!there.is_in_level) return;
    const auto& rows_there = there.rows.borders[link[0]].with_kind[kinds[1]];
    const HalfMoves::Border& border = there.columns.borders[link[1]];
    const std::span<const BitWord> mask = border.masks[kinds[0]];
    for (std::size_t at = std::ranges::lower_bound(rows, band.first) - rows.begin();
         at < rows.size() && rows[at] < band.end; ++at) {
      const BitWord* const from = level_ + there.start_of(rows_there[at]);
      BitWord* const next = next_ + here.start_of(rows[at]);
      for (std::size_t word = 0; word < mask.size(); ++word) {
        for_each_one(from[word] & mask[word], word,
                     [&](std::size_t column) { set_bit(next, columns[border.places[column]]); });
      }
    }
  }

  const GoalSearch& search_;
  const GoalIndex& index_;
  Cut cut_;
  std::vector<Matrix> matrices_;  // by the first half's bag
  std::vector<Band> bands_;
  std::array<LargeArray<BitWord>, 3> bits_;
  BitWord* seen_;
  BitWord* level_;
  BitWord* next_;
};

}  // namespace

void search_by_matrices(const GoalSearch& search) { MatrixSearch(search).run(); }

double matrices_bytes(const GoalIndex& index) {
  const Cut cut(index);
  const Fillings& fillings = index.fillings();
  const auto& halves = index.halves();
  double bytes = 0;
  for (Bag bag = 0, full = fillings.full_bag(); bag <= full; ++bag) {
    if (index.start_of(bag) == index.start_of(bag + 1)) continue;
    const double row_bytes = sizeof(BitWord) * words_for_bits(fillings.ways(full - bag, halves[1]));
    bytes += 3 * row_bytes * fillings.ways(bag, halves[0]) +
             HalfMoves::bytes_for(index, bag, halves[0], cut.cells[0].size()) +
             HalfMoves::bytes_for(index, full - bag, halves[1], cut.cells[1].size());
  }
  return bytes;
}

}  // namespace stepbase
