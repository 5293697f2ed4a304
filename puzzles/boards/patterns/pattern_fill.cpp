// A BFS over a matrix of bits. Each row gathers its own next level from the rows one move away, so
// threads share no writes. A move that passes no other piece keeps every column, and is an OR of
// two rows. Any other sends each bit to its column in a table.
#include "puzzles/boards/patterns/pattern_fill.hpp"

#include <algorithm>
#include <array>
#include <atomic>

#include "system/large_array.hpp"
#include "system/parallel.hpp"

namespace stepbase {
namespace {

class PatternFill {
 public:
  PatternFill(const Pattern& pattern, std::uint64_t* codes)
      : pattern_(pattern),
        codes_(codes),
        width_((pattern.columns().size() + 63) / 64),
        is_due_(pattern.rows().size()) {
    rows_.reserve(pattern.rows().size());
    pattern.rows().for_each([&](CellSet taken, CellSet region) {
      rows_.push_back({taken, region});
    });
    seen_.assign(rows_.size() * width_);
    for (int side = 0; side < pattern.code_bits(); ++side) {
      levels_[side].assign(rows_.size() * width_);
    }
  }

  Distribution run(int threads, const TakeLevel& take_level) {
    for (const Pattern::Entry goal : pattern_.goals()) {
      level_of(goal.row, 0)[goal.column / 64] |= std::uint64_t{1} << goal.column % 64;
      keep_level(goal.row, 0);
    }
    Distribution entries;
    const std::size_t batch = 1 + 20'000 / (width_ + 10);
    std::vector<std::uint32_t> due;
    for (std::atomic<std::uint64_t> found = pattern_.goals().size(); found > 0;) {
      take_level(found);
      entries.pairs.push_back(found.exchange(0));
      due.clear();
      for (std::uint32_t row = 0; row < rows_.size(); ++row) {
        if (!is_due_[row].load(std::memory_order_relaxed)) continue;
        is_due_[row].store(false, std::memory_order_relaxed);
        due.push_back(row);
      }
      const int steps = entries.diameter() + 1;
      for_each_in_parallel((due.size() + batch - 1) / batch, threads,
                           [&](std::size_t item, int /*thread*/) {
                             std::uint64_t count = 0;
                             for (std::size_t at = item * batch;
                                  at < std::min((item + 1) * batch, due.size()); ++at) {
                               gather_level(due[at], steps);
                               count += keep_level(due[at], steps);
                             }
                             found += count;
                           });
    }
    return entries;
  }

  struct Row {
    CellSet taken;
    CellSet region;
    std::array<int, 2> latest{-1, -1};  // the last even and odd levels in which it has entries
  };

 private:
  // With short codes a row has only even or only odd levels, so one matrix holds both.
  [[nodiscard]] std::uint64_t* level_of(std::uint32_t row, int steps) const {
    return levels_[steps % pattern_.code_bits()].data() + row * width_;
  }

  // Calls visit(row, from, to) for each move.
  template <typename Visit>
  void for_each_move(const Row& row, Visit visit) const {
    const PatternRows& rows = pattern_.rows();
    for_each_cell(row.taken, [&](int from) {
      for_each_cell(rows.neighbours(from) & row.region, [&](int to) {
        visit(rows.row_of(row.taken ^ only(from) ^ only(to), from), from, to);
      });
    });
  }

  void gather_level(std::uint32_t row, int steps) const {
    std::uint64_t* level = level_of(row, steps);
    const std::size_t width = width_;
    std::fill_n(level, width, 0);
    for_each_move(rows_[row], [&](std::uint32_t other, int from, int to) {
      if (rows_[other].latest[(steps - 1) % 2] != steps - 1) return;
      const std::uint64_t* before = level_of(other, steps - 1);
      const Pattern::Shift shift = Pattern::shift_of(rows_[row].taken, from, to);
      if (shift.from == shift.to) {
        for (std::size_t word = 0; word < width; ++word) level[word] |= before[word];
        return;
      }
      const PatternColumn* back = pattern_.columns().shifted(shift.to, shift.from);
      for (std::size_t word = 0; word < width; ++word, back += 64) {
        for (std::uint64_t bits = before[word]; bits != 0; bits &= bits - 1) {
          const PatternColumn column = back[std::countr_zero(bits)];
          level[column / 64] |= std::uint64_t{1} << column % 64;
        }
      }
    });
  }

  // Drops the entries that were seen before, gives the others their code, and counts them.
  std::uint64_t keep_level(std::uint32_t row, int steps) {
    std::uint64_t* level = level_of(row, steps);
    std::uint64_t* seen = seen_.data() + row * width_;
    const std::size_t width = width_;
    std::uint64_t count = 0;
    for (std::size_t word = 0; word < width; ++word) {
      level[word] &= ~seen[word];
      seen[word] |= level[word];
      count += size_of(level[word]);
    }
    if (count == 0) return 0;
    write_codes(level, pattern_.code_of(steps), codes_ + row * pattern_.row_words());
    rows_[row].latest[steps % 2] = steps;
    for_each_move(rows_[row], [&](std::uint32_t other, int /*from*/, int /*to*/) {
      is_due_[other].store(true, std::memory_order_relaxed);
    });
    return count;
  }

  void write_codes(const std::uint64_t* level, std::uint64_t code, std::uint64_t* codes) const {
    for (std::size_t word = 0; code != 0 && word < width_; ++word) {
      if (pattern_.code_bits() == 1) {
        codes[word] |= level[word];
        continue;
      }
      for_each_cell(level[word],
                    [&](int bit) { codes[2 * word + bit / 32] |= code << 2 * bit % 64; });
    }
  }

  const Pattern& pattern_;
  std::uint64_t* codes_;
  std::size_t width_;  // of a row with a bit for each column, in words
  std::vector<Row> rows_;
  std::vector<std::atomic<bool>> is_due_;  // by row: a neighbour has entries in the last level
  LargeArray<std::uint64_t> seen_;
  std::array<LargeArray<std::uint64_t>, 2> levels_;
};

}  // namespace

Distribution fill_pattern(const Pattern& pattern, std::uint64_t* codes, int threads,
                          const TakeLevel& take_level) {
  return PatternFill(pattern, codes).run(threads, take_level);
}

double filling_bytes(const Pattern& pattern) {
  const std::size_t row_bytes = (pattern.columns().size() + 63) / 64 * sizeof(std::uint64_t);
  const std::size_t due_bytes = 1 + 2 * sizeof(std::uint32_t);
  return static_cast<double>(pattern.rows().size()) *
         static_cast<double>(sizeof(PatternFill::Row) + due_bytes +
                             (1 + pattern.code_bits()) * row_bytes);
}

}  // namespace stepbase
